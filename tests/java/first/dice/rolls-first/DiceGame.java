import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        Random r = new Random();
        int[] computer = new int[25];
        int[] human = new int[25];
        int computerCount = 0, humanCount = 0, tieCount = 0;

        // roll everything
        for (int i = 0; i < computer.length; i++) {
            computer[i] = r.nextInt(12) + 1;
            human[i] = r.nextInt(12) + 1;
        }

        // then show it
        for (int i = 0; i < computer.length; i++) {
            System.out.println("Game " + (i + 1) + " of 25");
            System.out.println("\tComputer:\t[" + computer[i] + "]");
            System.out.println("\tHuman:\t\t[" + human[i] + "]");
            System.out.println("\tGap:\t\t" + Math.abs(computer[i] - human[i]));
            switch (Integer.compare(computer[i], human[i])) {
                case 1:
                    System.out.println("\tWinner:\t\tComputer");
                    computerCount++;
                    break;
                case -1:
                    System.out.println("\tWinner:\t\tHuman");
                    humanCount++;
                    break;
                default:
                    System.out.println("\tWinner:\t\tnone (tie)");
                    tieCount++;
            }
        }

        String verdict = "Tie game!";
        if (computerCount > humanCount) verdict = "Overall winner is the Computer";
        if (humanCount > computerCount) verdict = "Overall winner is the Human";
        System.out.println(verdict);
        System.out.println(computerCount + " won by Computer");
        System.out.println(humanCount + " won by Human");
        System.out.println(tieCount + " tied");
    }
}
