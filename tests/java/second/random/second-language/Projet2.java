import java.io.*;
import java.util.*;
import javax.swing.*;

class RandomGame {
    static String fichier = "C:\\Users\\Public\\Documents\\tableau.txt";
    static int joueur, ordi;

    public static void main(String[] args) throws IOException {
        Random hasard = new Random();
        JOptionPane.showMessageDialog(null, "The reglement: at each turn, you and the computer receive by hazard 0 to 100 points.\n"
                + "There is 10 turns maximum. If you stop before, the computer gain 15% in more.\nWho has the most, he win.");
        String nom = JOptionPane.showInputDialog("How do you call yourself ? (your name)");
        while (!oui(nom + ", you are ready for commence ?")) {
            JOptionPane.showMessageDialog(null, "Ok, I wait you.");
        }
        boolean encore = true;
        while (encore) {
            joueur = 0;
            ordi = 0;
            ecrire("Turn\t| " + nom + "\t| Computer", false);
            ecrire("________________________________", true);
            int tour = 1;
            boolean arret = false;
            while (tour <= 10 && !arret) {
                JOptionPane.showMessageDialog(null, "We are at the turn " + tour + "\nTotal of " + nom + " : " + joueur + "\nTotal of computer : " + ordi);
                if (oui("You want continue the party ?")) {
                    int pj = hasard.nextInt(101);
                    JOptionPane.showMessageDialog(null, nom + " have obtain " + pj + " points");
                    int po = hasard.nextInt(101);
                    JOptionPane.showMessageDialog(null, "The computer have obtain " + po + " points");
                    joueur = joueur + pj;
                    ordi = ordi + po;
                    ecrire(tour + "\t| " + pj + "\t| " + po, true);
                    tour++;
                } else {
                    arret = true;
                }
            }
            if (arret) {
                int avant = ordi;
                ordi = ordi * 115 / 100;
                ecrire("Bonus\t| 0\t| " + (ordi - avant), true);
            }
            String fin;
            if (joueur > ordi) fin = "Bravo, it is " + nom + " who have win";
            else if (joueur < ordi) fin = "Damage, it is the computer who have win";
            else fin = "Equality ! There is not of winner";
            String texte = "";
            Scanner lecteur = new Scanner(new FileInputStream(fichier));
            while (lecteur.hasNextLine()) texte = texte + "\n" + lecteur.nextLine();
            lecteur.close();
            JOptionPane.showMessageDialog(null, fin + "\n" + nom + " : " + joueur + "\nComputer : " + ordi + "\n" + texte);
            encore = oui("You want play again one time ?");
        }
    }

    static boolean oui(String question) {
        String r = JOptionPane.showInputDialog(question + " (yes / no)");
        return r != null && r.trim().equalsIgnoreCase("yes");
    }

    static void ecrire(String ligne, boolean ajouter) throws IOException {
        PrintWriter p = new PrintWriter(new FileWriter(fichier, ajouter));
        p.println(ligne);
        p.close();
    }
}
