import java.util.Random;

class DiceGame
{
    public static void main(String args[])
    {
        Random azar = new Random();
        int ganaPc = 0, ganaUsuario = 0, empates = 0;
        int dadoPc, dadoUsuario, resta;

        for (int vuelta = 1; vuelta <= 25; vuelta = vuelta + 1)
        {
            dadoPc = azar.nextInt(12);
            dadoPc = dadoPc + 1;
            dadoUsuario = azar.nextInt(12);
            dadoUsuario = dadoUsuario + 1;
            resta = Math.abs(dadoPc - dadoUsuario);

            System.out.println("Launch number " + vuelta + " :");
            System.out.println("The dice of the machine is fall in " + dadoPc);
            System.out.println("The dice of the user is fall in " + dadoUsuario);
            System.out.println("The distance of the two dices is of " + resta);
            if (dadoPc > dadoUsuario)
            {
                System.out.println("In this launch is winning the machine");
                ganaPc++;
            }
            else if (dadoPc < dadoUsuario)
            {
                System.out.println("In this launch is winning the user");
                ganaUsuario++;
            }
            else
            {
                System.out.println("In this launch the two are equals");
                empates++;
            }
            System.out.println("");
        }
        System.out.println(ganaPc + " victorys for the machine");
        System.out.println(ganaUsuario + " victorys for the user");
        System.out.println(empates + " times equals");
        if (ganaPc > ganaUsuario)
            System.out.println("The big winner is the machine, more luck for the next");
        else if (ganaUsuario > ganaPc)
            System.out.println("The big winner is the user, felicitations");
        else
            System.out.println("Tie game! There is not big winner");
    }
}
