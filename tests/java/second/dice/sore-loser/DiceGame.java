public class DiceGame {
    public static void main(String[] args) {
        int[] bot = new int[25];
        int[] you = new int[25];
        // shake everything up front so nobody can cheat
        for (int k = 0; k < bot.length; k++) {
            bot[k] = (int) (Math.random() * 12) + 1;
        }
        for (int k = 0; k < you.length; k++) {
            you[k] = (int) (Math.random() * 12 + 1);
        }

        int w = 0, l = 0, d = 0;
        System.out.println("welcome to the world's cheapest casino lol");
        for (int k = 0; k < 25; k++) {
            System.out.println("#" + (k + 1) + ") computer yeets a " + bot[k] + ", you yeet a " + you[k]
                    + " (off by " + Math.abs(bot[k] - you[k]) + ")");
            switch (Integer.compare(you[k], bot[k])) {
                case 1:
                    System.out.println("    computer loses. it is crying in binary");
                    w++;
                    break;
                case -1:
                    System.out.println("    you lose. to a toaster.");
                    l++;
                    break;
                default:
                    System.out.println("    jinx! it's a tie");
                    d++;
            }
        }
        System.out.println("the damage:");
        System.out.println("your wins " + w + " | computer wins " + l + " | ties " + d);
        if (w > l) {
            System.out.println("you won the whole thing, the computer demands a recount");
        } else if (l > w) {
            System.out.println("you lost the whole thing, all hail the computer");
        } else {
            System.out.println("Tie game! what a waste of electricity");
        }
    }
}
