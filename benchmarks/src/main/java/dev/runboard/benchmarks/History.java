package dev.runboard.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.runboard.benchmarks.browser.Chromium;
import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.benchmarks.table.Table;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Release;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * Questions to a board with 10,000 stored runs, against the same to one with 10. Every other run passes all the
 * filters, and a page has five runs, so that both boards write as much.
 */
final class History {
    private static final double GOAL = 2;
    private static final int FEW = 10;
    private static final int MANY = 10_000;
    private static final int PAGE = FEW / 2;
    private static final int WARM_UPS = 500;
    private static final int REPEATS = 300;
    private static final int VISITS = 5;
    private static final String FILTERS = "suite=shop&repository=acme/shop&scenario=Pay/card&variant=eu&status=failed"
            + "&branch=main&environment=staging&tag=nightly&version=2.0";

    private record Question(String work, String path, int rows) {
        static Question toHistory(String work, String query, int rows) {
            return new Question("History, " + work, "api/runs?limit=" + PAGE + "&" + query, rows);
        }
    }

    private History() {}

    static void measure(Table table) throws IOException {
        try (Host smallBoard = Host.board();
                Host largeBoard = Host.board()) {
            Client small = fill(smallBoard.client(), FEW);
            Client large = fill(largeBoard.client(), MANY);

            table.add(Row.alone(
                    "History, first question, which builds the index", Figure.millis(time(large, "api/runs"))));
            table.add(Row.alone(
                    "History, first scenario filter", Figure.millis(time(large, "api/runs?scenario=Pay/card"))));
            List<Question> questions = questions();
            for (Question question : questions) {
                for (Client board : List.of(small, large)) {
                    JsonNode answer = Json.read(board.read(question.path()), JsonNode.class);
                    Evidence.expect(
                            "the runs of " + question.path(),
                            question.rows(),
                            answer.path("runs").size());
                }
                compare(question, small, large, WARM_UPS);
            }
            for (Question question : questions) {
                table.add(compare(question, small, large, REPEATS));
            }
            try (Chromium chromium = new Chromium()) {
                table.add(comparePages(
                        "Cold page of the board",
                        "runs",
                        "probe.shows('rb-suite-list', '.suite')",
                        small,
                        large,
                        chromium));
                table.add(comparePages(
                        "Cold page of the history",
                        "history",
                        "probe.shows('rb-run-list', 'tbody tr')",
                        small,
                        large,
                        chromium));
            }
        }
    }

    private static Row comparePages(
            String work, String path, String shown, Client small, Client large, Chromium chromium) throws IOException {
        Samples few = new Samples();
        Samples many = new Samples();
        for (int round = 0; round < VISITS; round++) {
            few.add(visit(chromium, small.url(path), shown));
            many.add(visit(chromium, large.url(path), shown));
        }
        return Row.against(
                work + ", 10,000 stored runs", Figure.millis(many.median()), Figure.millis(few.median()), GOAL);
    }

    private static double visit(Chromium chromium, String url, String shown) throws IOException {
        try (Page tab = chromium.newTab("window.shown = " + shown + ".then(() => performance.now());")) {
            tab.navigate(url);
            return ((Number) requireNonNull(tab.evaluate("window.shown"))).doubleValue();
        }
    }

    private static List<Question> questions() {
        List<Question> questions = new ArrayList<>(List.of(Question.toHistory("a page", "", PAGE)));
        for (String filter : FILTERS.split("&", -1)) {
            questions.add(Question.toHistory("by " + filter.substring(0, filter.indexOf('=')), filter, PAGE));
        }
        questions.add(Question.toHistory("all filters", FILTERS, PAGE));
        questions.add(Question.toHistory("current version only", "current=true", PAGE));
        for (String sort : List.of("time", "duration", "suite", "status", "failures")) {
            questions.add(Question.toHistory("sorted by " + sort, "order=asc&sort=" + sort, PAGE));
        }
        for (String list : List.of("failures", "unreviewed", "unpublished")) {
            questions.add(Question.toHistory("list of " + list, "list=" + list, PAGE));
        }
        questions.add(Question.toHistory("search for words of half the runs", "q=card+declined", PAGE));
        questions.add(Question.toHistory("search for a commit", "q=" + commit(4).substring(0, 8), 1));
        questions.add(Question.toHistory("search for a part of every id", "q=build-", PAGE));
        questions.add(new Question("The board, 10,000 stored runs", "api/board", FEW));
        return questions;
    }

    private static Row compare(Question question, Client small, Client large, int repeats) throws IOException {
        Samples few = new Samples();
        Samples many = new Samples();
        for (int i = 0; i < repeats; i++) {
            few.add(time(small, question.path()));
            many.add(time(large, question.path()));
        }
        return Row.against(question.work(), Figure.millis(many.median()), Figure.millis(few.median()), GOAL);
    }

    private static double time(Client board, String path) throws IOException {
        long began = System.nanoTime();
        board.read(path);
        return Samples.millisSince(began);
    }

    private static Client fill(Client board, int runs) throws IOException {
        long start = System.currentTimeMillis() - runs * 60_000L;
        for (int run = 0; run < runs; run++) {
            StringBuilder log = new StringBuilder();
            long number = 0;
            for (RunEvent event : events(run)) {
                long at = start + run * 60_000L + number * (run * 7919L % 5000);
                log.append(new String(Json.write(new Envelope(0, "p", ++number, at, event)), UTF_8))
                        .append('\n');
            }
            board.append("build-" + run, log.toString().getBytes(UTF_8));
        }
        return board;
    }

    private static List<RunEvent> events(int run) {
        boolean wanted = run % 2 == 0;
        Checkout checkout = new Checkout(
                wanted ? "acme/shop" : "acme/ledger", null, wanted ? "main" : "fix-" + run / 20, commit(run));
        Failure failure = wanted ? Failure.of(FailureKind.ASSERTION, "Order " + run + " was declined") : null;
        return List.of(
                new RunEvent.RunOpened(
                        wanted ? "shop" : "ledger",
                        wanted ? "staging" : "ci",
                        null,
                        false,
                        checkout,
                        wanted ? "nightly" : null,
                        false,
                        false,
                        wanted ? new Release("2.0", null) : null,
                        null,
                        null,
                        null,
                        null,
                        null),
                new TestDeclared(
                        1,
                        wanted ? "Pay/card" : "Post/entry",
                        List.of(),
                        wanted ? "card" : "entry",
                        null,
                        List.of(),
                        wanted ? "eu" : null,
                        null),
                new AttemptFinished(1, wanted ? AttemptStatus.FAILED : AttemptStatus.PASSED, failure, null, false),
                new RunEvent.RunSealed());
    }

    private static String commit(int run) {
        byte[] hash = new byte[20];
        Seed.random(run).nextBytes(hash);
        return HexFormat.of().formatHex(hash);
    }
}
