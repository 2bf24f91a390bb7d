import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int disks = input.nextInt();
        BigInteger step = input.nextBigInteger();

        // Disk 1 moves at the odd steps, disk 2 at twice an odd number, disk 3 at four times one.
        int disk = step.getLowestSetBit() + 1;
        // That odd number is 1 at the disk's first move, 3 at its second, and so on.
        BigInteger earlierMoves = step.shiftRight(disk);

        // A disk always circles one way. The largest goes from A to C, and neighbours go opposite ways.
        String circle = (disks - disk) % 2 == 0 ? "ACB" : "ABC";
        int place = earlierMoves.mod(BigInteger.valueOf(3)).intValue();
        char from = circle.charAt(place);
        char to = circle.charAt((place + 1) % 3);

        System.out.println("#" + disk + ": " + from + "->" + to);
        System.out.println(BigInteger.ONE.shiftLeft(disks).subtract(BigInteger.ONE));
    }
}
