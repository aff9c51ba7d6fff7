package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The first wall: holds compiled classes to allowed.txt. */
final class Allowed {
    private final Pattern listed;
    private final Pattern takenOut;
    private final Map<String, Boolean> known = new HashMap<>();

    Allowed() throws IOException {
        List<String> in = new ArrayList<>();
        List<String> out = new ArrayList<>();
        try (InputStream file = Allowed.class.getResourceAsStream("/compile/allowed.txt")) {
            new String(file.readAllBytes(), UTF_8).lines().filter(line -> line.matches("-?\\w.*")).forEach(line -> {
                String[] parts = line.replace(".", "\\.").replace("#*", "#.+").split(" ", 2);
                (line.startsWith("-") ? out : in).add(parts[0].replace("-", "") + "\\.(" + parts[1].replace(' ', '|') + ")");
            });
        }
        listed = Pattern.compile(String.join("|", in));
        takenOut = Pattern.compile(String.join("|", out));
    }

    /** What the classes use beyond the list, each as a reader would call it. */
    Set<String> beyond(Collection<ClassFile> classes) {
        Set<String> own = new TreeSet<>();
        classes.forEach(type -> own.add(type.name));
        Set<String> uses = new TreeSet<>();
        for (ClassFile type : classes) {
            for (String[] use : type.uses) {
                // Java prefers the JDK's class to a program's of the same name.
                boolean isOwn = own.contains(use[0]) && !isInJdk(use[0]);
                if (!isOwn && !use[0].startsWith("[") && !known.computeIfAbsent(use[0] + "#" + use[1], this::has)) {
                    String name = use[1].equals("<init>") || use[1].equals(ClassFile.EVERY_MEMBER) ? use[0] : use[0] + "." + use[1];
                    uses.add(Objects.toString(Api.lookUp(Api.KINDS, name), "a library beyond a first course") + " (" + name + ")");
                }
            }
        }
        return uses;
    }

    private boolean has(String use) {
        return listed.matcher(use).matches() && !takenOut.matcher(use).matches();
    }

    private static boolean isInJdk(String type) {
        return ClassLoader.getSystemResource(type.replace('.', '/') + ".class") != null;
    }
}
