package dev.runboard.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.runboard.Runboard;
import dev.runboard.checkout.Checkouts;
import dev.runboard.checkout.Poms;
import dev.runboard.checkout.Remotes;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.fixtures.Filled;
import dev.runboard.fixtures.FilledBoard;
import dev.runboard.fixtures.Fuzzer;
import dev.runboard.fixtures.Planted;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.Configuration;
import dev.runboard.judge.RuleJudge;
import dev.runboard.masking.Masking;
import dev.runboard.masking.SecretLiterals;
import dev.runboard.model.Ansi;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourceFile;
import dev.runboard.model.SourcePointer;
import dev.runboard.reducer.RunReducer;
import dev.runboard.reducer.ThrowSite;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.Settings;
import dev.runboard.worker.Order;
import dev.runboard.worker.WorkerChannel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parsers of text that no request reaches whole. */
class TextFuzzTest {
    private static final Masking MASKING = new Masking(List.of("iban"), List.of("a-known-value"));

    private static final List<String> OUTPUT = List.of(
            "User[name=Bob, password=hunter22] ?secret=x&b=1 Authorization: Bearer abcdef123456 a-known-value",
            "{\"name\": \"X-Api-Key\", \"value\": \"k\", \"token\": {\"a\": [1, \"b\\\"\"]}} \\\"pwd\\\":\\\"x\\\"",
            "<login><password type='a'>x</password><property name=\"secret\" value=\"y\"/></login>",
            "user,password\nBob,\"a,b\"\nAlice,c\n",
            "credentials:\n  user: a\n  key: |\n    b\n--token abc Set-Cookie: id=1; Path=/",
            "postgres://bob:pw@db/shop eyJhbGciOiJub25lIn0.eyJzdWIiOiJCb2IifQ.c2ln -----BEGIN PRIVATE KEY-----\nabc\n-----END PRIVATE KEY-----",
            "\033[31;1mred\033[0m \u241b[32m &#27;[0m #x1B[1m");

    private static final List<String> CODE = List.of(
            "package a; import b.C;\nclass A { static final String PASSWORD = \"x\" + 1234; // pin: 1\n /* b */ String f(String token, int n) { var a = t.secret(g(\"y\\\"\", 'c')); return \"\"\"\n z\"\"\"; }\n void h() { f(\"k\", 2); s.given(\"a step\", t -> getConnection(u, \"b\", \"c\")); } }",
            "const token = `a${b(`c`)}`; export function f({ apiKey = 'x' }) { return /[\"']\\//.test(\"y\") ? a / b : secret('z'); }");

    private static final List<String> STACKS = List.of(
            "java.lang.AssertionError: expected 3 at 2027-01-02T03:04:05Z on 127.0.0.1:80 id 123e4567-e89b-12d3-a456-426614174000\n\tat app//org.junit.Assert.fail(Assert.java:1)\n\tat com.acme.A$$Lambda/0x1.run(Unknown Source)\nCaused by: b\n\t... 3 more",
            "Traceback:\n  File \"/site-packages/a.py\", line 3, in b\n    at c (node:internal/d:1:2)");

    @Test
    void maskingAndColourCodes() {
        new Fuzzer("masking", 300).text(OUTPUT, text -> {
            MASKING.newMasker().maskFile(text.getBytes(UTF_8));
            Ansi.stripAnySpelling(text);
        });
    }

    @Test
    void sourceFiles() {
        new Fuzzer("source", 60).remembering("token=".repeat(16_000)).text(CODE, code -> {
            for (String file : List.of("A.java", "A.kt", "a.js")) {
                new SecretLiterals().hideSecret(file, code);
                SecretLiterals.hideAll(file, code);
                List<String> lines = code.lines().toList();
                MASKING.newMasker()
                        .mask(new RunEvent.SourceKept(new SourceFile(file, null, lines, 0, false, false, null, null)));
                MASKING.newMasker().mask(new TestEvent.SourceCaptured(1, file, 1, lines));
            }
        });
    }

    @Test
    void stackTraces() {
        new Fuzzer("stack", 200).text(STACKS, stack -> {
            Failure failure = new Failure(
                    FailureKind.ERROR,
                    stack,
                    null,
                    null,
                    null,
                    null,
                    null,
                    new SourcePointer("com/acme/A.java", 1),
                    stack);
            ThrowSite.of(failure);
            RunReducer.outline("r").apply(new Envelope(1, "p", 1, 1, new RunEvent.FaultRaised(1, "a", failure)));
        });
    }

    @Test
    void rubrics() {
        List<String> seeds = List.of(
                "must contain \"sorry\"\nmust not contain \"error\"\nmust have at most 25 words",
                "must match /[A-Z]\\d+/");
        new Fuzzer("rubric", 150)
                .refusingWith(IllegalArgumentException.class)
                .text(seeds, rubric -> new RuleJudge().judge(rubric, "We are sorry, B12."));
    }

    @Test
    void gitsFilesAndPoms(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve(".git"));
        List<String> seeds = List.of(
                "[remote \"origin\"]\n\turl = git@example.com:acme/till.git\n[remote \"b\"]\nurl = https://bob:pw@example.com:8/a/b/",
                "ref: refs/heads/main\n",
                "0123456789012345678901234567890123456789 refs/heads/main\n",
                "<project><!-- a --><parent><artifactId>a</artifactId></parent><artifactId>b</artifactId><modules><module>c</module></modules></project>");
        new Fuzzer("git", 40)
                .remembering("<!--".repeat(50_000), "<a".repeat(50_000), "ref: refs" + "/".repeat(100_000) + "a")
                .text(seeds, text -> {
                    for (String file : List.of(".git/config", ".git/HEAD", ".git/packed-refs", "pom.xml")) {
                        Files.writeString(folder.resolve(file), text);
                    }
                    Checkouts.containing(folder);
                    Poms.rootAbove(folder.resolve("c"));
                    Remotes.webAddressOf(text);
                });
    }

    @Test
    void settingsWithTheirCollectionsAndSchedules(@TempDir Path home) {
        List<String> seeds = List.of(
                "path=/a/b\nname=shop\naccess=token\ntokens=view+run:a-token-of-some-length\nroles.view=A,B\nmask.keys=iban\nqueue.concurrency=2\nretention.days=3\nboards.b=https://example.com/a\nrepository.url=https://example.com/a/{commit}/{path}#L{line}\nrepository.module=a/b\npublish.readers=group");
        new Fuzzer("settings", 150)
                .remembering("path=" + "/b".repeat(50_000), "repository.module=a" + "/".repeat(100_000) + "b")
                .text(seeds, text -> {
                    Map<String, String> values = new HashMap<>();
                    text.lines()
                            .map(line -> line.split("=", 2))
                            .filter(pair -> pair.length == 2)
                            .forEach(pair -> values.put("runboard." + pair[0], pair[1]));
                    Settings.read(
                                    new Configuration() {
                                        @Override
                                        public String text(String key) {
                                            return values.get(key);
                                        }

                                        @Override
                                        public Set<String> keys() {
                                            return values.keySet();
                                        }
                                    },
                                    null,
                                    false)
                            .faults()
                            .forEach(InvalidSetting::describe);
                });
        String declared =
                "allow=Fi*/P*n\ncollections.a.scenarios=F*/*\ncollections.a.tags=Plain\ncollections.a.workers=2\nschedules.b.cron=0 3 * * 1\nschedules.b.zone=UTC\nschedules.b.collection=a\nschedules.b.parameters.remark=c";
        new Fuzzer("declared", 10).text(List.of(declared), text -> {
            String[] settings = Stream.concat(
                            text.lines().filter(line -> line.matches("(allow|collections|schedules).*=.*")),
                            Stream.of("access=local"))
                    .toArray(String[]::new);
            try (TestConsole console = new TestConsole(
                    home, Runboard.builder().scenarios(FilledBoard.scenario("Plain", Planted.PLAIN)), settings)) {
                new Answers(console).to(List.of("catalog", "schedules"));
            }
        });
    }

    @Test
    void theWorkersChannelEndsAtALineThatIsNoMessage() throws IOException {
        Filled filled = new Filled(Planted.PLAIN);
        List<String> seeds = Stream.of(
                        Order.class.getAnnotation(JsonSubTypes.class).value())
                .map(order -> filled.of(order.value())
                                .put(
                                        Order.class
                                                .getAnnotation(JsonTypeInfo.class)
                                                .property(),
                                        order.name())
                        + "\n")
                .toList();
        try (ServerSocket runner = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            byte[] told =
                    (runner.getInetAddress().getHostAddress() + " " + runner.getLocalPort() + " k").getBytes(UTF_8);
            new Fuzzer("channel", 40).remembering("{\"type\":\"warmUp\",\"u").text(seeds, line -> {
                try (var channel = WorkerChannel.toRunner(new ByteArrayInputStream(told));
                        Socket socket = runner.accept()) {
                    socket.getOutputStream()
                            .write(line.substring(0, Math.min(line.length(), 8_000))
                                    .getBytes(UTF_8));
                    socket.shutdownOutput();
                    assertThat(channel.receive().isPresent() || !seeds.contains(line))
                            .isTrue();
                }
            });
        }
    }
}
