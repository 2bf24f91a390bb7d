package hanoi_harness;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Scanner;

/** What a homework in Java is edited to call. An object of it stands in for the console. */
public final class Harness {
    private static final FileOutputStream MARKS = new FileOutputStream(FileDescriptor.out);
    private static int depth;
    private static int calls;

    /** Standard input as a terminal gives it: a line at a time. */
    public static final InputStream IN = new InputStream() {
        @Override
        public int read() throws IOException {
            return System.in.read();
        }

        @Override
        public int read(byte[] bytes, int start, int most) throws IOException {
            int count = 0;
            for (int next = 0; count < most && next != '\n' && (next = read()) >= 0; count++) {
                bytes[start + count] = (byte) next;
            }
            return count == 0 && most > 0 ? -1 : count;
        }
    };

    /** trace.rs describes the marks. */
    private static void mark(boolean isWanted, String kind, Object value) {
        try {
            if (isWanted) {
                // Joining strings with + would take a tenth of the whole run to set up.
                StringBuilder text = new StringBuilder("\036\036").append(kind).append(value);
                MARKS.write(text.append('\037').toString().getBytes("UTF-8"));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static boolean isWatched() {
        return calls <= 256;
    }

    public static int height() {
        String given = System.getenv("HANOI_N");
        return given == null ? 0 : Integer.parseInt(given);
    }

    public static int top(int line, long own) {
        int disks = height() > 0 ? height() : (int) own;
        mark(true, "s", new StringBuilder().append(line).append(' ').append(disks));
        return disks;
    }

    public static int at(int line, long disks) {
        mark(isWatched(), "c", line);
        return (int) disks;
    }

    public static void enter(int function, Object... values) {
        if (++depth > 300) {
            mark(true, "!", "");
            Runtime.getRuntime().halt(1);
        }
        calls += isWatched() ? 1 : 0;
        mark(isWatched(), "(", function);
        for (Object it : values) {
            boolean isPlain = it instanceof Character || it instanceof String || it instanceof Number || it instanceof Enum;
            mark(isWatched(), isPlain ? "=" : "=@", isPlain ? it : (Object) System.identityHashCode(it));
        }
    }

    public static void leave() {
        depth--;
        mark(isWatched(), ")", "");
    }

    /** It declares what the pause did, since the caller may catch that. */
    public static void sleep() throws InterruptedException {}

    /** What a function returns is its moves, if that is text or a list. */
    public static void print(Object result) {
        mark(true, "r", "");
        Object items = result instanceof Object[] ? Arrays.asList((Object[]) result) : result;
        if (items instanceof Iterable) {
            for (Object item : (Iterable<?>) items) {
                System.out.println(Arrays.deepToString(new Object[] {item}).replaceAll("^\\[|\\]$", ""));
            }
        } else if (items instanceof CharSequence) {
            System.out.println(items);
        }
    }

    public String readLine() {
        return new Scanner(IN).nextLine();
    }

    public String readLine(String prompt, Object... values) {
        return printf(prompt, values).readLine();
    }

    public Harness printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }
}
