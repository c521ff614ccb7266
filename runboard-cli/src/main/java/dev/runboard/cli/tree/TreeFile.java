package dev.runboard.cli.tree;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads a file as JSON or as YAML, by how it begins. */
public final class TreeFile {
    /** A board's export may hold its screens as pictures. */
    private static final int MOST_JSON_MB = 32;

    private static final int MOST_YAML_MB = 2;
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[|/[/*]|\\{\\s*+([\"}/]|\\z))");

    private TreeFile() {}

    /** Those that hold anything: one at least. */
    public static List<Item> documentsOf(Path path) {
        String file = path.toString();
        if (!Files.exists(path) || Files.isDirectory(path)) {
            throw new FileFault(
                    file,
                    (Files.exists(path) ? "it is a folder" : "there is no such file") + ". Name a JSON or YAML file.");
        }
        try {
            String text = textOf(path);
            boolean json = JSON.matcher(text).lookingAt();
            if (!json && text.length() > MOST_YAML_MB << 20) {
                throw tooLarge(file, MOST_YAML_MB);
            }
            List<Item> documents = (json ? List.of(JsonTree.read(file, text)) : YamlTree.read(file, text))
                    .stream()
                            .filter(root -> !root.nothing())
                            .map(root -> new Item(file, "", root))
                            .toList();
            if (documents.isEmpty()) {
                throw new FileFault(file, "it is empty. Write or export it first.");
            }
            return documents;
        } catch (CharacterCodingException notUnicode) {
            throw new FileFault(file, "it is not text in UTF-8. Save it in that encoding.");
        } catch (IOException e) {
            throw new FileFault(file, "it cannot be read (" + e + "). Check its permissions.");
        }
    }

    private static String textOf(Path path) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(path)) {
            bytes = in.readNBytes((MOST_JSON_MB << 20) + 1);
        }
        if (bytes.length > MOST_JSON_MB << 20) {
            throw tooLarge(path.toString(), MOST_JSON_MB);
        }
        StringWriter text = new StringWriter();
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        }
        return text.toString();
    }

    private static FileFault tooLarge(String file, int megabytes) {
        return new FileFault(file, "it is larger than " + megabytes + " MB. Split it into several files.");
    }
}
