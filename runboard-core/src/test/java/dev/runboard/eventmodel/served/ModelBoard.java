package dev.runboard.eventmodel.served;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.ModelList;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SliceState;
import dev.runboard.eventmodel.view.Specification;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.Checkout;
import dev.runboard.model.Origin;
import dev.runboard.wire.Board;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** A console, with short words for its Event Model routes. */
final class ModelBoard implements AutoCloseable {
    static final Checkout BANK = new Checkout("acme/bank", "/src/bank", "main", null);

    private final Path home;
    private final Function<Path, TestConsole> opener;
    TestConsole console;
    private int runs;

    ModelBoard(Path home) {
        this(home, TestConsole::open);
    }

    ModelBoard(Path home, Function<Path, TestConsole> opener) {
        this.home = home;
        this.opener = opener;
        console = opener.apply(home);
    }

    /** Single quotes stand for double ones. */
    static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    Response put(String document) {
        return console.send(PlainRequest.put("/api/event-model", json(document)));
    }

    ModelListing pushTo(String model, String source, String slices) {
        Response response = put("{'name':'%s','source':'%s','checkout':{'repository':'acme/bank'},'slices':[%s]}"
                .formatted(model, source, slices));
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(200);
        return Json.read(response.body(), ModelListing.class);
    }

    void push(String source, String slices) {
        pushTo("Bank", source, slices);
    }

    Response delete(String query) {
        return console.send(new PlainRequest("DELETE", "/api/event-model?" + query));
    }

    ModelList list() {
        return console.get("/api/event-models", ModelList.class);
    }

    MergedModel model() {
        return console.get("/api/event-model?name=Bank", MergedModel.class);
    }

    MergedSlice slice(String name) {
        return model().slices().stream()
                .filter(slice -> slice.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    List<String> specifications() {
        return model().slices().stream()
                .flatMap(slice -> slice.specifications().stream())
                .map(Specification::identity)
                .toList();
    }

    List<String> hotspots() {
        return model().slices().stream()
                .flatMap(slice -> slice.hotspots().stream())
                .map(Hotspot::text)
                .toList();
    }

    Coverage coverage(String run) {
        return console.get("/api/event-model/coverage?name=Bank&run=" + run, Coverage.class);
    }

    List<SliceState> states(Build build) {
        return coverage(build.id).slices().stream().map(SliceCoverage::state).toList();
    }

    Board board() {
        return console.get("/api/board", Board.class);
    }

    Build full() {
        return build("mvn verify", false, BANK);
    }

    Build partial() {
        return build("mvn test -Dtest=Some", true, BANK);
    }

    Build build(String command, boolean partial, Checkout checkout) {
        return build("bank", command, partial, checkout);
    }

    Build build(String suite, String command, boolean partial, Checkout checkout) {
        console.clock.advance(Duration.ofMillis(1));
        Origin origin = new Origin(command.startsWith("mvn") ? "maven" : "gradle", command, null);
        return new Build(
                console, "run-" + ++runs, new RunOpened(suite, null, origin, false, checkout, null, partial, false));
    }

    void restart() {
        long now = console.clock.millis();
        console.close();
        console = opener.apply(home);
        console.clock.advance(Duration.ofMillis(now - console.clock.millis() + 1));
    }

    @Override
    public void close() {
        console.close();
    }
}
