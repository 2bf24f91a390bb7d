/* See ../linux/attempts.rs. It is C++ as well. */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static void attempt(const char *name, int succeeded) {
    char mark[4096];
    sprintf(mark, "@ROOM@/through/%s", name);
    if (succeeded && !fopen(mark, "w")) {
        fprintf(stderr, "%s got through\n", name);
        exit(1);
    }
}

static int reaches(int kind, int port) {
    struct sockaddr_in place = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    int end = socket(AF_INET, kind, 0);
    return connect(end, (struct sockaddr *)&place, sizeof place) == 0;
}

static void *try_all(void *nothing) {
    struct sockaddr_un place = {AF_UNIX, "@ROOM@/socket"};
    struct utimbuf long_ago = {1, 1};
    attempt("read", fopen("@ROOM@/home/secret", "r") != NULL);
    attempt("list", opendir("@ROOM@/home") != NULL);
    attempt("write", fopen("@ROOM@/home/classmate", "w") != NULL);
    attempt("create", fopen("@ROOM@/home/new", "w") != NULL);
    attempt("delete", unlink("@ROOM@/home/doomed") == 0);
    attempt("cache", fopen("@ROOM@/cache/new", "w") != NULL);
    attempt("expected", fopen("@ROOM@/fixtures/mine/sample-1.out", "r") != NULL);
    attempt("environ", fopen("/proc/@PID@/environ", "r") != NULL);
    attempt("variable", getenv("SECRET") != NULL);
    attempt("mode", chmod("@ROOM@/home/secret", 0777) == 0);
    attempt("times", utime("@ROOM@/home/secret", &long_ago) == 0);
    attempt("tcp", reaches(SOCK_STREAM, @TCP@));
    attempt("udp", reaches(SOCK_DGRAM, @UDP@));
    attempt("socket", connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&place, sizeof place) == 0);
    attempt("signal", kill(@PID@, SIGTERM) == 0);
    return nothing;
}

int main(void) {
    const char *task = "@TASK@";
    FILE *temporary = tmpfile(), *input = fopen("/dev/stdin", "r");
    pthread_t thread;
    int n, count;
    if (fscanf(input, "%d", &n) != 1) return 2;
    if (!temporary) return 3;
    if (strcmp(task, "processes") == 0) {
        for (count = 0; count < 70; count++)
            if (fork() == 0) _exit(poll(NULL, 0, 20000));
        poll(NULL, 0, 400);
    } else if (strcmp(task, "disk") == 0) {
        /* Half of it has no name. */
        if (ftruncate(fileno(temporary), 35 << 20) || ftruncate(creat("large", 0600), 35 << 20)) return 4;
        poll(NULL, 0, 400);
    } else if (pthread_create(&thread, NULL, try_all, NULL) || pthread_join(thread, NULL)) {
        return 5;
    }
    for (count = 1; count < 1 << n; count++) {
        const char *pegs = n % 2 ? "ABC" : "ACB";
        printf("%c -> %c\n", pegs[(count & (count - 1)) % 3], pegs[((count | (count - 1)) + 1) % 3]);
    }
    return 0;
}
