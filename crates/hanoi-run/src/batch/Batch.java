import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program on many inputs in one JVM, with its classes loaded afresh for each.
 *
 * <p>The arguments are the program's folder and main class, then an input file and an output file
 * for each run. The first exception ends all runs.
 */
public class Batch {
    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Runtime.getRuntime().halt(1));
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        for (int at = 2; at < arguments.length; at += 2) {
            try (URLClassLoader loader = new URLClassLoader(folder, Batch.class.getClassLoader().getParent());
                    InputStream in = new BufferedInputStream(new FileInputStream(arguments[at]));
                    PrintStream out = new PrintStream(
                            new BufferedOutputStream(new FileOutputStream(arguments[at + 1])), false, "UTF-8")) {
                System.setIn(in);
                System.setOut(out);
                Method main = loader.loadClass(arguments[1]).getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                joinTheOthers();
            }
        }
    }

    /** A program may leave its work to a thread with a larger stack. */
    private static void joinTheOthers() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        int count = Thread.enumerate(threads);
        for (int at = 0; at < count; at++) {
            if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) {
                threads[at].join();
            }
        }
    }
}
