package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.modelfile.ModelFile;
import dev.runboard.cli.project.BuildErrors;
import dev.runboard.cli.tree.FileFault;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.fixtures.Filled;
import dev.runboard.fixtures.Fuzzer;
import dev.runboard.fixtures.Planted;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files and the output that the command reads by itself. */
class FilesFuzzTest {
    private static final String EMLANG = """
            ---
            slices:
              Pay: &pay
                steps: [{t: Clerk / Till}, {c: Pay, props: {amount: 1}}, {e: Order/Paid}]
                tests:
                  Too little: {given: [{e: Opened}], when: [{c: Pay}], then: [{x: TooLittle}]}
              Again: {<<: *pay}
            ---
            slices:
              Show:
                - e: Paid
                - v: "Receipt"
            """;

    private static final String BOARD = """
            {"context": "Shop", "slices": [{"title": "slice: Order", "index": 1, "sliceType": "STATE_CHANGE", "aggregates": ["Order"],
              "commands": [{"id": "c", "title": "Place", "apiEndpoint": "POST /orders", "dependencies": [{"id": "e", "type": "OUTBOUND", "title": "Placed", "elementType": "EVENT"}]}],
              "events": [{"id": "e", "title": "Placed"}, {"id": "e2", "linkedId": "e", "title": "Placed (copy)"}], "screens": [{"title": "Cart"}],
              "readmodels": [{"id": "r", "title": "Orders"}], "processors": [{"title": "Shipper", "dependencies": [{"id": "r", "type": "INBOUND"}]}],
              "specifications": [{"title": "spec: Adds"}]}]}
            """;

    private static final List<String> BUILDS = List.of(
            "[INFO] Compiling\n[ERROR] /a/Till.java:[2,3] cannot find symbol\n  symbol: method b()\n[INFO] 1 error\n[WARNING] /a/B.java:[1,1] old\n[ERROR] -Werror specified",
            "[ERROR]   The project a:b:1 (/a/pom.xml) has 1 error\n[ERROR]     Unknown tag @ a:b:1, line 3, column 4 -> [Help 2]",
            "/a/Till.java:3: error: not a statement\n    a b\n      ^\n1 error\ne: file:///a/B.kt:1:2 Unresolved\n\033[31mBUILD FAILED");

    @TempDir
    Path folder;

    @Test
    void eventModels() {
        String own = new Filled(Planted.PLAIN)
                .without("ModelDocument.checkout")
                .of(ModelDocument.class)
                .toString();
        new Fuzzer("model-file", 150)
                .refusingWith(FileFault.class)
                .bytes(
                        Stream.of(EMLANG, BOARD, own)
                                .map(text -> text.getBytes(UTF_8))
                                .toList(),
                        file -> ModelFile.read(Files.write(folder.resolve("shop.txt"), file), null, null));
    }

    @Test
    void theOutputOfBuilds() {
        new Fuzzer("build", 200)
                .remembering(" ".repeat(100_000) + "a", "[ERROR] ".repeat(10_000))
                .text(BUILDS, output -> BuildErrors.in(output.lines().toList(), folder));
    }
}
