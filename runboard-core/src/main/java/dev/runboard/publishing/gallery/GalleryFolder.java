package dev.runboard.publishing.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.model.RunSummary;
import dev.runboard.publishing.Destination;
import dev.runboard.publishing.gallery.GalleryFile.Kind;
import dev.runboard.settings.PublishSettings;
import dev.runboard.store.DiskFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** The folder {@code runboard.publish.folder}. It replaces and serves only files that a Runboard has written. */
public final class GalleryFolder implements Destination {
    /** Below the mount. */
    private static final String ROUTE = "api/gallery/";

    private final String board;
    private final Shelf shelf;
    private final Index index;

    /** @param board differs between the boards that may share the folder */
    public GalleryFolder(PublishSettings settings, String board) {
        this.board = board;
        shelf = new Shelf(settings.folder(), settings.readers());
        index = new Index(shelf);
    }

    @Override
    public URI publish(RunSummary run, Path report) {
        String name = Names.ofReport(board, run);
        if (shelf.has(name) && Entry.in(shelf.file(name)) == null) {
            throw Index.foreign(name);
        }
        String unwritten = "The report";
        try {
            shelf.write(name, out -> {
                Files.copy(report, out);
                out.write(Entry.of(run).asComment());
            });
            unwritten = "The report is in the folder, but the gallery";
            index.refresh(name);
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.WARNING, "Run " + run.id() + " was not published", e);
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    unwritten + " could not be written (" + DiskFault.reason(e)
                            + "). See that runboard.publish.folder has space and can be written, and publish it again.");
        }
        return URI.create(ROUTE + name);
    }

    /** Refuses a name that is not the gallery's. Asking for the index first brings it up to date. */
    public GalleryFile find(String name) {
        if (name.isEmpty() || Names.HOMES.contains(name)) {
            return home();
        }
        if (name.equals(Names.STYLES)) {
            return new GalleryFile(Kind.STYLES, () -> new ByteArrayInputStream(Index.styles()));
        }
        if (Names.isOlderPage(name) && index.isPage(name)) {
            return stored(Kind.PAGE, name);
        }
        if (Names.isReport(name) && Entry.in(shelf.file(name)) != null) {
            return stored(Kind.REPORT, name);
        }
        throw new Refusal(
                Refusal.Kind.UNKNOWN,
                "There is no report \"" + name + "\" in runboard.publish.folder. " + ROUTE
                        + "index.html lists those that are.");
    }

    private GalleryFile home() {
        List<String> files = List.of();
        try {
            if (shelf.exists()) {
                files = shelf.names();
                if (files.stream().anyMatch(Names::isReport)) {
                    index.refresh(null);
                }
            }
        } catch (IOException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The gallery's pages stay as they are", e);
        }
        // Made afresh, so that an empty or read-only folder has one too.
        List<Page> pages = Page.layOut(files, Names.HOMES.get(0));
        byte[] html = PageHtml.of(pages.get(pages.size() - 1), report -> Entry.in(shelf.file(report)))
                .getBytes(UTF_8);
        return new GalleryFile(Kind.PAGE, () -> new ByteArrayInputStream(html));
    }

    private GalleryFile stored(Kind kind, String name) {
        return new GalleryFile(kind, () -> Files.newInputStream(shelf.file(name), LinkOption.NOFOLLOW_LINKS));
    }
}
