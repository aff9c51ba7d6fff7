import java.io.*;
import java.util.Random;
import javax.swing.JOptionPane;

// I made mine like a TV game show
public class RandomGame {
	static final String SHOW = "Luck of the Night";
	static Random wheel = new Random();
	static String contestant;

	public static void main(String[] args) throws IOException {
		announce("Good evening, folks! Here is how the show works.\n"
				+ "You and the computer each spin a wheel worth 0-100 points, for up to 10 turns.\n"
				+ "Walk away early and the computer pockets a 15% bonus. Top score takes the trophy!");
		contestant = JOptionPane.showInputDialog(null, "Tell the audience your name!", SHOW,
				JOptionPane.QUESTION_MESSAGE);
		while (pick("Are you ready to play, " + contestant + "?", "Yes", "No") != 0) {
			announce("No rush, we'll go to a commercial.");
		}
		boolean onAir = true;
		while (onAir) {
			episode();
			onAir = pick("Play again, " + contestant + "?", "Yes", "No") == 0;
		}
	}

	static void episode() throws IOException {
		int you = 0;
		double cpu = 0;
		FileWriter fw = new FileWriter("showResults.txt");
		fw.write("TURN\t| " + contestant + "\t| COMPUTER\n");
		fw.write("--------+-------+---------\n");

		for (int t = 1; t <= 10; t++) {
			String status = String.format("It's Turn %d!\nSo far %s has %d and the computer has %.0f.\n",
					t, contestant, you, cpu);
			if (pick(status + "Keep playing or end the game?", "Keep playing", "End game") == 0) {
				int yourSpin = wheel.nextInt(101);
				int cpuSpin = wheel.nextInt(101);
				you += yourSpin;
				cpu += cpuSpin;
				fw.write(t + "\t| " + yourSpin + "\t| " + cpuSpin + "\n");
				announce(contestant + " spins " + yourSpin + "!\nThe computer spins " + cpuSpin + "!");
			} else {
				double extra = cpu * 15 / 100;
				cpu += extra;
				fw.write(String.format("BONUS\t| 0\t| %.2f\n", extra));
				break;
			}
		}
		fw.write(String.format("TOTAL\t| %d\t| %.2f\n", you, cpu));
		fw.close();

		StringBuilder finale = new StringBuilder("Drumroll please... ");
		if (cpu > you) {
			finale.append("the computer wins tonight!\n\n");
		} else if (cpu < you) {
			finale.append(contestant).append(" wins tonight!\n\n");
		} else {
			finale.append("we have a tie!\n\n");
		}
		BufferedReader br = new BufferedReader(new FileReader("showResults.txt"));
		String line = br.readLine();
		while (line != null) {
			finale.append(line).append("\n");
			line = br.readLine();
		}
		br.close();
		announce(finale.toString());
	}

	static void announce(String words) {
		JOptionPane.showMessageDialog(null, words, SHOW, JOptionPane.PLAIN_MESSAGE);
	}

	static int pick(String words, String first, String second) {
		String[] buttons = {first, second};
		return JOptionPane.showOptionDialog(null, words, SHOW, JOptionPane.YES_NO_OPTION,
				JOptionPane.QUESTION_MESSAGE, null, buttons, first);
	}
}
