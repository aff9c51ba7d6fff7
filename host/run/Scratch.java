package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The folder that every file of one run is led into, whatever its path. */
public final class Scratch {
    private static final int MOST_FILES_READ = 8;
    private static final int MOST_BYTES_READ = 1 << 16;
    /** What even an empty file costs. */
    private static final int BLOCK = 4096;

    private final File folder;
    /** Each file that the program has named, with its length when it was last looked at. */
    private final Map<File, Long> lengths = new ConcurrentHashMap<>();

    Scratch(File folder) {
        this.folder = folder;
    }

    public static String inside(String path) {
        Run.current().ensureGoingOn();
        Run.current().trace("opened");
        Scratch scratch = Run.current().scratch;
        File file = scratch.folder;
        for (String part : scratch.hide(path).split("[/\\\\:]")) {
            if (!part.matches("[. ]*")) {
                file = new File(file, part);
            }
        }
        // On its author's computer, the folder was there.
        file.getParentFile().mkdirs();
        scratch.lengths.put(file, -1L);
        return file.getPath();
    }

    public static File inside(File file) {
        return file == null ? null : new File(inside(file.getPath()));
    }

    public static Path inside(Path path) {
        return Path.of(inside(path.toString()));
    }

    /** Without the folders' names, which would differ from one report to the next. */
    String hide(String text) {
        return text.replace(folder.getPath() + File.separator, "").replace(folder.getPath(), "")
                .replace(folder.getParent(), "");
    }

    long bytes() {
        return everything().stream().mapToLong(file -> BLOCK + file.length()).sum();
    }

    /** Since this was last asked. It is much quicker than reading them. */
    boolean mayHaveChanged() {
        boolean hasChanged = false;
        for (Map.Entry<File, Long> entry : lengths.entrySet()) {
            long length = entry.getKey().length();
            hasChanged |= entry.setValue(length) != length;
        }
        return hasChanged;
    }

    Map<String, String> contents() {
        Map<String, String> contents = new TreeMap<>();
        for (File file : everything()) {
            if (file.isFile() && contents.size() < MOST_FILES_READ) {
                try (InputStream in = new FileInputStream(file)) {
                    contents.put(hide(file.getPath()), new String(in.readNBytes(MOST_BYTES_READ), UTF_8));
                } catch (IOException ignored) {
                    // Then the program has no file to show for itself.
                }
            }
        }
        return contents;
    }

    void delete() {
        everything().forEach(File::delete);
    }

    private List<File> everything() {
        return lengths.isEmpty() ? List.of() : everything(folder);
    }

    /** Each folder comes after what it holds. */
    private static List<File> everything(File file) {
        List<File> all = new ArrayList<>();
        File[] children = file.listFiles();
        for (File child : children == null ? new File[0] : children) {
            all.addAll(everything(child));
        }
        all.add(file);
        return all;
    }
}
