import java.util.Random;

public class DiceGame {
    public static void main(String[] args) {
        Random g = new Random();
        int c = 0, u = 0, t = 0;
        System.out.printf("%-6s%6s%6s%6s  %s%n", "Rnd", "CPU", "User", "Diff", "Winner");
        for (int i = 0; i < 25; i++) {
            int x = 1 + g.nextInt(12), y = 1 + g.nextInt(12);
            String w = x > y ? "CPU" : y > x ? "User" : "Tie";
            if (x > y) c++;
            else if (y > x) u++;
            else t++;
            System.out.printf("%-6d%6d%6d%6d  %s%n", i + 1, x, y, Math.abs(x - y), w);
        }
        System.out.printf("%nCPU=%d User=%d Ties=%d%n", c, u, t);
        System.out.println(c == u ? "Tie game!" : "Overall: " + (c > u ? "CPU" : "User"));
    }
}
