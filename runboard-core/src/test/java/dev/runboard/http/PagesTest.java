package dev.runboard.http;

import static dev.runboard.fixtures.PlainRequest.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.TestConsole;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    @AutoClose
    private final TestConsole console;

    PagesTest(@TempDir Path home) {
        console = TestConsole.open(home);
    }

    @ParameterizedTest
    @ValueSource(strings = {"runs", "runs/", "scenarios", "runners/a1", "runs/r1", "runs/r1/tests/4"})
    void aPagesAssetsResolveBehindAnyPrefix(String page) {
        Response response = console.send(get("/" + page));
        String script = TestConsole.text(response).replaceAll(".*src=\"|\">.*", "");

        assertThat(response.status()).isEqualTo(200);
        assertThat(URI.create("/prefix/test-runs/" + page).resolve(script))
                .hasPath("/prefix/test-runs/assets/page-1.js");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/"})
    void theMountLeadsToTheBoardBehindAnyPrefix(String path) {
        assertThat(URI.create("/prefix/test-runs" + path)
                        .resolve(console.send(get(path)).headers().get("Location")))
                .hasPath("/prefix/test-runs/runs");
    }

    @Test
    void anAssetIsCompressedForThoseWhoAsk() throws IOException {
        byte[] packed = console.send(get("/assets/page-1.js").with("Accept-Encoding", "gzip, br"))
                .body();

        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed))).hasContent("run()");
        assertThat(TestConsole.text(console.send(get("/assets/page-1.js")))).isEqualTo("run()");
    }

    @Test
    void theScriptWithAStableNameIsOpenToAllAndNeverStale() {
        Response script = console.send(get("/runboard.js").from("192.0.2.1"));

        assertThat(TestConsole.text(script)).isEqualTo("load()");
        assertThat(script.headers()).containsEntry("Cache-Control", "no-cache");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/assets/../index.html", "/assets/missing.js", "/assets/", "/elsewhere"})
    void nothingElseIsServed(String path) {
        assertThat(console.send(get(path)).status()).isEqualTo(404);
    }
}
