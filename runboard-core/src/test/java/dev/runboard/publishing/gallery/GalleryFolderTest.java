package dev.runboard.publishing.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.settings.PublishSettings;
import dev.runboard.settings.PublishSettings.Readers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryFolderTest {
    private static final Pattern LINK = Pattern.compile("<a href=\"([^\"]+)\"");

    @TempDir
    Path scratch;

    private Path folder;
    private Path report;

    @BeforeEach
    void writeAReport() throws IOException {
        folder = scratch.resolve("www/reports");
        report = Files.writeString(scratch.resolve("report.html"), "<html></html>\n");
    }

    private GalleryFolder gallery(String board, Readers readers) {
        return new GalleryFolder(new PublishSettings(folder, readers, Duration.ZERO), board);
    }

    private GalleryFolder gallery() {
        return gallery("shop", Readers.OWNER);
    }

    private static RunSummary run(int minute, String text) {
        Map<String, Object> fields = Map.of(
                "id",
                "r" + minute,
                "suite",
                text,
                "status",
                RunStatus.FAILED,
                "counts",
                new Counts(1_203, 1_200, 0, 3, 0, 0, 0),
                "checkout",
                new Checkout("/home/alice/main", "/home/alice/shop", text, "1".repeat(40)),
                "openedAt",
                1_800_000_000_000L + minute * 60_000L);
        Review review = new Review(ReviewClass.TEST_BUG, text, text, true, 0, 1);
        return Json.read(Json.write(fields), RunSummary.class)
                .with(new Standing(review, null, true, null, true, null, null));
    }

    private String publish(GalleryFolder gallery, RunSummary run) {
        return gallery.publish(run, report).toString().replace("api/gallery/", "");
    }

    private List<String> linksOn(String page) throws IOException {
        return LINK.matcher(Files.readString(folder.resolve(page)))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private List<String> listed() throws IOException {
        List<String> reports = new ArrayList<>();
        for (String link : linksOn("index.html")) {
            reports.addAll(
                    Names.isReport(link)
                            ? List.of(link)
                            : linksOn(link).stream().filter(Names::isReport).toList());
        }
        return reports;
    }

    @Test
    void aRowShowsItsRunAsTextWithNoPathOfTheMachine() throws IOException {
        publish(gallery(), run(0, "<b>\"&%s -->" + "\u0001".repeat(3_000)));

        assertThat(Files.readString(folder.resolve("index.html")))
                .contains(
                        "&lt;b&gt;&quot;&amp;%s --&gt;",
                        "3 failed, 1,200 passed", "2027-01-15 08:00", ">1111111<", "test bug", "(self-given)")
                .doesNotContain("<b>", "alice", scratch.toString(), "<script", "<style");
    }

    @Test
    void twoApplicationsShareAFolderAndPublishingAgainReplaces() throws IOException {
        List<CompletableFuture<List<String>>> applications = Stream.of("shop", "bank")
                .map(name -> gallery(name, Readers.OWNER))
                .map(gallery -> CompletableFuture.supplyAsync(
                        () -> IntStream.range(0, 6)
                                .mapToObj(minute -> publish(gallery, run(minute, "till")))
                                .toList(),
                        work -> new Thread(work).start()))
                .toList();
        List<String> all = applications.stream()
                .flatMap(each -> each.join().stream())
                .sorted(Comparator.reverseOrder())
                .toList();

        assertThat(listed()).hasSize(12).isEqualTo(all);
        publish(gallery(), run(2, "till!"));
        assertThat(listed()).isEqualTo(all);
        assertThat(folder.resolve("index.html")).content().contains("till!");
    }

    @Test
    void lostPagesComeBackAndDeletedReportsLeave() throws IOException {
        Files.createDirectories(folder);
        List<String> newestFirst = new ArrayList<>();
        byte[] entry = Entry.of(run(0, "till")).asComment();
        RunSummary oldest = run(0, "till");
        for (int number = 0; number < 320; number++) {
            newestFirst.add(0, "20270201-%09d-till-0123456789ab.html".formatted(number));
            Files.write(folder.resolve(newestFirst.get(0)), entry);
        }
        newestFirst.add(publish(gallery(), oldest));
        String olderPage = linksOn("index.html").stream()
                .filter(Names::isOlderPage)
                .findFirst()
                .orElseThrow();
        assertThat(listed()).isEqualTo(newestFirst);

        Files.delete(folder.resolve("index.html"));
        String deleted =
                linksOn(olderPage).stream().filter(Names::isReport).findFirst().orElseThrow();
        Files.delete(folder.resolve(deleted));
        newestFirst.remove(deleted);
        gallery().find("index.html");

        assertThat(listed()).isEqualTo(newestFirst);
        assertThat(folder.resolve(olderPage)).doesNotExist();
    }

    @Test
    void amongFiveThousandOneMoreReportRewritesAtMostFourBoundedPages() {
        Random random = new Random(9);
        Supplier<String> another =
                () -> "20270201-%09d-till-0123456789ab.html".formatted(random.nextInt(1_000_000_000));
        Set<String> files = Stream.generate(another).limit(5_000).collect(Collectors.toCollection(HashSet::new));
        Set<String> written = new HashSet<>();
        for (int turn = 0; turn < 12; turn++) {
            List<Page> pages = Page.layOut(List.copyOf(files), "index.html");
            long rewritten = pages.stream()
                    .filter(page -> written.add(page.fingerprint()))
                    .count();

            assertThat(pages).allMatch(page -> page.reports().size() <= 2 * Page.USUAL_SIZE);
            assertThat(pages.stream().mapToInt(page -> page.reports().size()).sum())
                    .isEqualTo(5_000 + turn);
            assertThat(rewritten).isBetween(1L, turn == 0 ? 50 : 4L);
            pages.forEach(page -> files.add(page.name()));
            files.add(another.get());
        }
    }

    @Test
    void filesOfOthersAreNeitherOverwrittenNorServed() throws IOException {
        Files.createDirectories(folder);
        String taken = Names.ofReport("shop", run(1, "till"));
        List<String> theirs = List.of("index.html", Names.STYLES, taken, "until-" + taken);
        for (String name : theirs) {
            Files.writeString(folder.resolve(name), "theirs");
        }

        String name = publish(gallery(), run(0, "till"));

        assertThat(linksOn("runboard-gallery.html")).containsExactly(name);
        assertThatThrownBy(() -> publish(gallery(), run(1, "till"))).hasMessageContaining("does not overwrite");
        assertThat(theirs).allSatisfy(file -> assertThat(folder.resolve(file)).hasContent("theirs"));
        String link = Names.ofReport("shop", run(2, "till"));
        Files.createSymbolicLink(folder.resolve(link), folder.resolve(name));
        for (String hidden : List.of(taken, "until-" + taken, link)) {
            assertThatThrownBy(() -> gallery().find(hidden)).hasMessageContaining("There is no report");
        }
    }

    @Test
    void aWriteThatBreaksOffLeavesTheEarlierFileAndNothingElse() throws IOException {
        Shelf shelf = new Shelf(folder, Readers.OWNER);
        shelf.write("a.html", out -> out.write("whole".getBytes(UTF_8)));

        assertThatThrownBy(() -> shelf.write("a.html", out -> {
                    out.write("ha".getBytes(UTF_8));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);

        assertThat(shelf.names()).containsExactly("a.html");
        assertThat(folder.resolve("a.html")).hasContent("whole");
    }

    @ParameterizedTest
    @CsvSource({"OWNER,rw-------,rwx------", "GROUP,rw-r-----,rwxr-x---", "EVERYONE,rw-r--r--,rwxr-xr-x"})
    void filesAndNewFoldersHaveThePermissionsOfTheirReaders(Readers readers, String ofFiles, String ofFolders)
            throws IOException {
        String name = publish(gallery("shop", readers), run(0, "till"));

        for (String each : List.of(name, "index.html", Names.STYLES, ".", "..")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(each))))
                    .isEqualTo(each.startsWith(".") ? ofFolders : ofFiles);
        }
    }
}
