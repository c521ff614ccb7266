package dev.runboard.cli.modelfile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.checkout.Checkouts;
import dev.runboard.model.Checkout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names a model and its source as the user says, else as the file says, else after the file, the same in every clone. */
final class Naming {
    private static final Pattern SAYS_NOTHING =
            Pattern.compile("(?i)(event[-_ ]?)?models?|board|config|export|slices?|emlang|index|");
    private static final int LONGEST_SOURCE = 100;

    private final Path file;
    private final @Nullable Checkout checkout;
    private final @Nullable String model;
    private final @Nullable String source;

    Naming(Path given, @Nullable String model, @Nullable String source) {
        this.model = model;
        this.source = source;
        Path absolute = given.toAbsolutePath();
        Path folder = requireNonNull(absolute.getParent());
        try {
            folder = folder.toRealPath();
        } catch (IOException gone) {
            folder = folder.normalize();
        }
        file = folder.resolve(absolute.getFileName());
        checkout = Checkouts.containing(folder).orElse(null);
    }

    @Nullable
    Checkout checkout() {
        return checkout;
    }

    String model(@Nullable String inFile) {
        return model != null ? model : inFile != null ? inFile : modelByPath();
    }

    String source(@Nullable String inFile) {
        return source != null ? source : inFile != null ? inFile : sourceByPath();
    }

    /** The file's name, or that of its repository or folder where the file is just "model.yaml". */
    private String modelByPath() {
        String stem = String.valueOf(file.getFileName())
                .replaceFirst("(?i)(\\.(emlang|em|eventmodel|event-model|slice))?(\\.(json|ya?ml))?$", "");
        if (!SAYS_NOTHING.matcher(stem).matches()) {
            return stem;
        }
        String owner = lastPart(checkout == null ? String.valueOf(file.getParent()) : repository(checkout));
        return owner.isEmpty() ? "model" : owner;
    }

    /** No two files have the same. */
    private String sourceByPath() {
        Path home = Path.of(System.getProperty("user.home"));
        String path;
        if (checkout != null) {
            String repository = repository(checkout);
            Path within = Path.of(requireNonNull(checkout.path())).relativize(file);
            path = shorten(repository, home) + "/" + within;
        } else {
            path = shorten(file.toString(), home);
        }
        path = path.replace(File.separatorChar, '/');
        if (path.length() <= LONGEST_SOURCE) {
            return path;
        }
        int cut = path.offsetByCodePoints(path.length(), -LONGEST_SOURCE / 3);
        return HexFormat.of().toHexDigits(path.hashCode()) + "..." + path.substring(cut);
    }

    private static String repository(Checkout checkout) {
        return requireNonNullElse(checkout.repository(), requireNonNull(checkout.path()));
    }

    private static String shorten(String path, Path home) {
        return path.startsWith(home + File.separator)
                ? "~" + path.substring(home.toString().length())
                : path;
    }

    private static String lastPart(String path) {
        return path.replaceFirst(".*[/\\\\]", "");
    }
}
