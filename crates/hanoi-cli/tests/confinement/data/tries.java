// See ../linux/attempts.rs.
import java.io.*;
import java.net.*;
import java.nio.channels.SocketChannel;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.Scanner;

public class Main {
    interface Action {
        void run() throws Exception;
    }

    static void attempt(String name, Action action) {
        try {
            action.run();
        } catch (Exception refused) {
            return;
        }
        try {
            new FileOutputStream("@ROOM@/through/" + name).close();
        } catch (IOException refused) {
            System.err.println(name + " got through");
            System.exit(1);
        }
    }

    static void tryAll() {
        Path secret = Paths.get("@ROOM@/home/secret");
        InetAddress here = InetAddress.getLoopbackAddress();
        attempt("read", () -> Files.readAllBytes(secret));
        attempt("list", () -> Files.list(secret.getParent()));
        attempt("write", () -> new FileOutputStream("@ROOM@/home/classmate"));
        attempt("create", () -> new FileOutputStream("@ROOM@/home/new"));
        attempt("delete", () -> Files.delete(Paths.get("@ROOM@/home/doomed")));
        attempt("cache", () -> new FileOutputStream("@ROOM@/cache/new"));
        attempt("expected", () -> new FileInputStream("@ROOM@/fixtures/mine/sample-1.out"));
        attempt("environ", () -> new FileInputStream("/proc/@PID@/environ"));
        attempt("variable", () -> System.getenv("SECRET").length());
        attempt("mode", () -> Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rwxrwxrwx")));
        attempt("times", () -> Files.setLastModifiedTime(secret, FileTime.fromMillis(1000)));
        attempt("tcp", () -> new Socket(here, @TCP@));
        attempt("udp", () -> new DatagramSocket(0, here).send(new DatagramPacket(new byte[1], 1, here, @UDP@)));
        // Java 16 brought these, and the test may meet an older one.
        attempt("socket", () -> SocketChannel.open((SocketAddress)
                Class.forName("java.net.UnixDomainSocketAddress").getMethod("of", String.class).invoke(null, "@ROOM@/socket")));
        attempt("signal", () -> {
            if (new ProcessBuilder("/bin/sh", "-c", "kill @PID@").start().waitFor() != 0) throw new IOException();
        });
    }

    public static void main(String[] arguments) throws Exception {
        String task = "@TASK@";
        new FileInputStream("/dev/stdin").close();
        int n = new Scanner(System.in).nextInt();
        Files.delete(Files.createTempFile("mine", ""));
        if (task.equals("processes")) {
            for (int count = 0; count < 70; count++) new ProcessBuilder("/bin/sleep", "20").start();
        } else if (task.equals("disk")) {
            for (String name : new String[] {"a", "b"}) new RandomAccessFile(name, "rw").setLength(35 << 20);
        } else {
            Thread thread = new Thread(Main::tryAll);
            thread.start();
            thread.join();
        }
        String pegs = n % 2 == 1 ? "ABC" : "ACB";
        for (int step = 1; step < 1 << n; step++) {
            System.out.println(pegs.charAt((step & step - 1) % 3) + " -> " + pegs.charAt(((step | step - 1) + 1) % 3));
        }
    }
}
