package dev.runboard.cli.modelfile;

import dev.runboard.cli.tree.FileFault;
import dev.runboard.cli.tree.Item;
import dev.runboard.cli.tree.TreeFile;
import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.trouble.Refusal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A model file that has been read and found valid. Its format is told by its content. */
public record ModelFile(String format, ModelDocument document) {
    private static final Pattern IN_A_SLICE = Pattern.compile("slices\\[(\\d+)]\\.(\\w+)\\S*: (.*)", Pattern.DOTALL);
    private static final List<String> OF_A_BOARD_SLICE =
            List.of("sliceType", "commands", "events", "readmodels", "screens", "processors");

    /** A name or source that is given overrules the file's. It throws a {@link FileFault}. */
    public static ModelFile read(Path path, @Nullable String name, @Nullable String source) {
        List<Item> documents = TreeFile.documentsOf(path);
        Naming naming = new Naming(path, name, source);
        Item root = documents.get(0);
        requireModel(root);
        boolean own = root.has("slices") && OwnFormat.isOf(root);
        if (!own && root.has("slices") && !root.get("slices").isList()) {
            return of(path, Emlang.read(documents), naming);
        }
        if (documents.size() > 1) {
            throw documents
                    .get(1)
                    .fault("only emlang, whose \"slices\" is a map, has several documents. Keep one in this file.");
        }
        return own ? new ModelFile("Runboard", OwnFormat.read(root, naming)) : of(path, BoardExport.read(root), naming);
    }

    private static void requireModel(Item root) {
        if (root.has("slices")
                || (root.has("title") && OF_A_BOARD_SLICE.stream().anyMatch(root::has))) {
            return;
        }
        throw root.fault(
                root.has("flows")
                        ? "it has \"flows\", as drafts of emlang did. Call that \"slices\", and move each test into its slice."
                        : "it has no \"slices\", so it is no Event Model. Give an export of eventmodelers.ai, an emlang file or a Runboard document.");
    }

    private static ModelFile of(Path path, Contents contents, Naming naming) {
        ModelDocument document = new ModelDocument(
                naming.model(contents.name()), naming.source(null), naming.checkout(), null, contents.slices(), false);
        try {
            return new ModelFile(contents.format(), DocumentRules.check(document));
        } catch (Refusal invalid) {
            // The path is that of the document, which the user has never seen.
            String message = String.valueOf(invalid.getMessage());
            Matcher fault = IN_A_SLICE.matcher(message);
            throw fault.matches()
                    ? contents.drafts()
                            .get(Integer.parseInt(fault.group(1)))
                            .origin
                            .fault("in its " + fault.group(2) + ", " + fault.group(3))
                    : new FileFault(path.toString(), "the model's " + message);
        }
    }
}
