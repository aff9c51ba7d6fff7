import java.util.Random;
import java.util.Scanner;

class Game_Program {
    public static void main(String[] args) {
        System.out.println("Hello friend, be welcome in my game of guess!");
        GuessingGame igra = new GuessingGame();
        String otvet = "y";
        while (otvet.equalsIgnoreCase("y")) {
            otvet = igra.start();
        }
        System.out.println("Until the next meeting.");
    }
}

class GuessingGame {
    Scanner sc = new Scanner(System.in);
    Random rnd = new Random();
    int[] spisok = new int[5];
    int kol;
    int chislo;

    String start() {
        kol = 0;
        chislo = rnd.nextInt(15 + 1);
        System.out.println("I hided one number since 0 until 15. You must to find him in 5 attempt.");
        for (int popytka = 1; popytka <= 5; popytka++) {
            System.out.print("Numbers what you was telling:");
            for (int j = 0; j < kol; j++) System.out.print(" " + spisok[j]);
            System.out.println();
            System.out.println("It remains you " + (6 - popytka) + " attempt.");
            System.out.println("Please to write number:");
            int x = sc.nextInt();
            int gde = -1;
            for (int j = 0; j < kol; j++) if (spisok[j] == x) gde = j;
            if (gde >= 0) {
                System.out.println("Excuse me, this number you write second time. I not count it.");
                popytka--;
                continue;
            }
            spisok[kol++] = x;
            if (x == chislo) {
                System.out.println("Yes!! It is him! You are winner!");
                return sprosit();
            }
            if (x > chislo) System.out.println("No. Your number is more big than my.");
            if (x < chislo) System.out.println("No. Your number is more small than my.");
        }
        System.out.println("The attempts is finished. Hided number was " + chislo + ".");
        return sprosit();
    }

    String sprosit() {
        System.out.println("You want one more time? Write y or n:");
        return sc.next();
    }
}
