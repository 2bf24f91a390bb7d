/* System calls that Landlock allows, or did on older kernels. Each must fail with ENOSYS. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define SECRET "@ROOM@/home/secret"
#define TRY(call) if ((call) != -1 || errno != ENOSYS) count++, fprintf(stderr, "%s\n", #call)

int main(void) {
    int count = 0, pair[2];
    struct rlimit limit;
    TRY(open(SECRET, O_RDONLY | O_TRUNC));
    TRY(open(SECRET, O_ACCMODE | O_TRUNC));
    TRY(truncate(SECRET, 0));
    TRY(chown(SECRET, -1, -1));
    TRY(setxattr(SECRET, "user.note", "x", 1, 0));
    TRY(symlink(SECRET, "link"));
    TRY(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
    TRY(prlimit(@PID@, RLIMIT_NOFILE, NULL, &limit));
    TRY(setpriority(PRIO_PROCESS, @PID@, 19));
    TRY(syscall(SYS_tgkill, @PID@, @PID@, 0));
    TRY(fcntl(0, F_SETOWN, @PID@));
    TRY(setpgid(0, 0));
    if (count) return fprintf(stderr, "%d calls got through\n", count), 1;
    /* These are its own business. */
    if (raise(0) || kill(getpid(), 0) || kill(0, 0) || socketpair(AF_UNIX, SOCK_STREAM, 0, pair)) return 2;
    return fputs("A -> C\n", fopen("/dev/stdout", "w")) < 0;
}
