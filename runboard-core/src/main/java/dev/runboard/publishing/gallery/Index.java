package dev.runboard.publishing.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the pages true to the reports that are in the folder. It takes no lock on the folder: having written, it looks
 * again, so of two applications that write at once the later one mends what it has overwritten.
 */
final class Index {
    private static final int MOST_PASSES = 10;
    private static final String STYLES_MARK = "/* Runboard writes this file, and overwrites changes. */";

    private final Shelf shelf;

    Index(Shelf shelf) {
        this.shelf = shelf;
    }

    static byte[] styles() throws IOException {
        try (InputStream in = requireNonNull(Index.class.getResourceAsStream("gallery.css"))) {
            return in.readAllBytes();
        }
    }

    /** @param replaced a report that may have changed under its name */
    synchronized void refresh(@Nullable String replaced) throws IOException {
        byte[] styles = styles();
        if (mayWrite(Names.STYLES, STYLES_MARK)
                && !Arrays.equals(styles, shelf.start(Names.STYLES, styles.length + 1))) {
            shelf.write(Names.STYLES, out -> out.write(styles));
        }
        boolean wrote = writeStalePages(replaced);
        for (int pass = 1; wrote && pass < MOST_PASSES; pass++) {
            wrote = writeStalePages(null);
        }
    }

    private boolean writeStalePages(@Nullable String replaced) throws IOException {
        List<String> files = shelf.names();
        Set<String> unused = files.stream().filter(Names::isOlderPage).collect(Collectors.toCollection(HashSet::new));
        boolean wrote = false;
        for (Page page : Page.layOut(files, home())) {
            unused.remove(page.name());
            boolean stale = !begins(page.name(), PageHtml.opening(page))
                    || (replaced != null && page.reports().contains(replaced));
            if (stale) {
                write(page);
                wrote = true;
            }
        }
        for (String name : unused) {
            if (isPage(name)) {
                Files.deleteIfExists(shelf.file(name));
            }
        }
        return wrote;
    }

    private void write(Page page) throws IOException {
        if (!mayWrite(page.name(), PageHtml.MARK)) {
            throw foreign(page.name());
        }
        byte[] html = PageHtml.of(page, report -> Entry.in(shelf.file(report))).getBytes(UTF_8);
        shelf.write(page.name(), out -> out.write(html));
    }

    String home() {
        return Names.HOMES.stream()
                .filter(this::isPage)
                .findFirst()
                .or(() -> Names.HOMES.stream()
                        .filter(name -> mayWrite(name, PageHtml.MARK))
                        .findFirst())
                .orElseThrow(() -> foreign(String.join(" and ", Names.HOMES)));
    }

    static Refusal foreign(String name) {
        return new Refusal(
                Refusal.Kind.CONFLICT,
                "In runboard.publish.folder, Runboard did not write or cannot read " + name
                        + ", and so does not overwrite it. Move it away, or choose another folder.");
    }

    boolean isPage(String name) {
        return begins(name, PageHtml.MARK);
    }

    private boolean mayWrite(String name, String mark) {
        return !shelf.has(name) || begins(name, mark);
    }

    private boolean begins(String name, String text) {
        byte[] wanted = text.getBytes(UTF_8);
        return Arrays.equals(wanted, shelf.start(name, wanted.length));
    }
}
