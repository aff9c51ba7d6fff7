package oddsbox;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What one compiled class refers to, by chapter 4 of the Java Virtual Machine Specification. */
final class ClassFile {
    /** Extending a class counts as a use of this member. */
    static final String EVERY_MEMBER = "*";

    final String name;
    /** Each a class and its member. */
    final List<String[]> uses = new ArrayList<>();

    private final String[] texts;
    /** For each constant, the first and the second constant that it points to. */
    private final int[][] links;

    ClassFile(byte[] code) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code, 8, code.length));
        texts = new String[in.readUnsignedShort()];
        links = new int[texts.length][];
        List<int[]> members = new ArrayList<>();
        for (int place = 1; place < texts.length; place++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1: texts[place] = in.readUTF(); break;
                case 5: case 6: in.readLong(); place++; break;
                case 7: case 8: case 16: case 19: case 20: links[place] = new int[] {in.readUnsignedShort()}; break;
                case 15: in.skipBytes(3); break;
                case 3: case 4: case 9: case 10: case 11: case 12: case 17: case 18:
                    links[place] = new int[] {in.readUnsignedShort(), in.readUnsignedShort()};
                    break;
                default: throw new IOException("a class has a constant of the unknown kind " + tag);
            }
            if (tag >= 9 && tag <= 11) {
                members.add(links[place]);
            }
        }
        members.forEach(member -> uses.add(new String[] {nameAt(member[0]), nameAt(member[1])}));
        in.readUnsignedShort();
        name = nameAt(in.readUnsignedShort());
        uses.add(new String[] {nameAt(in.readUnsignedShort()), EVERY_MEMBER});
        for (int interfaces = in.readUnsignedShort(); interfaces > 0; interfaces--) {
            uses.add(new String[] {nameAt(in.readUnsignedShort()), EVERY_MEMBER});
        }
    }

    private String nameAt(int place) {
        return texts[links[place][0]].replace('/', '.');
    }
}
