package dev.runboard.capture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Receipt(String token, LocalDate day, Optional<Integer> fee, Thread.State state) {}

    private static final class Link {
        @SuppressWarnings("unused") // Read by the capture.
        Link next;

        @Override
        public String toString() {
            throw new AssertionError("toString was called");
        }
    }

    /** Counts loads, and answers as a Hibernate collection does. */
    public static final class LazyList extends AbstractList<String> {
        transient int loads;

        public boolean wasInitialized() {
            return loads > 0;
        }

        @Override
        public String get(int index) {
            return "line";
        }

        @Override
        public int size() {
            loads++;
            return 1;
        }
    }

    @Test
    void objectsAreCapturedByFieldName() {
        assertThat(json(new Receipt("t", LocalDate.of(2020, 1, 2), Optional.empty(), Thread.State.NEW)))
                .isEqualTo("{'token':'t','day':'2020-01-02','fee':null,'state':'NEW'}");
    }

    @Test
    void numbersThatADoubleCannotHoldBecomeText() {
        assertThat(json(List.of(
                        70L,
                        0.1f,
                        Double.NaN,
                        (1L << 53) + 1,
                        new BigDecimal("1.50"),
                        new BigDecimal("0.12345678901234567890"),
                        new BigDecimal("1e999999999"))))
                .isEqualTo("[70,0.1,'NaN','9007199254740993',1.5,'0.12345678901234567890','1E+999999999']");
    }

    @Test
    void aCycleIsNamedButASharedValueIsRepeated() {
        var link = new Link();
        link.next = link;
        List<Integer> shared = List.of(1);
        assertThat(json(List.of(link, shared, shared)))
                .isEqualTo("[{'next':'(ValuesTest$Link, shown above)'},[1],[1]]");
    }

    @Test
    void streamsAndIteratorsAreNotConsumed() {
        Stream<Integer> stream = Stream.of(1);
        Iterator<Integer> iterator = List.of(1).iterator();
        var bytes = new ByteArrayInputStream(new byte[1]);
        Values.capture(List.of(stream, iterator, bytes));

        assertThat(List.of(stream.toList().size(), iterator.next(), bytes.available()))
                .containsOnly(1);
    }

    @Test
    void aLazyCollectionIsNotLoadedEvenBehindAView() {
        var lazy = new LazyList();
        assertThat(json(lazy)).contains("not loaded");
        assertThat(json(Collections.unmodifiableList(lazy))).contains("not loaded");
        assertThat(lazy.loads).isZero();

        assertThat(lazy).hasSize(1);
        assertThat(json(Collections.unmodifiableList(lazy))).isEqualTo("['line']");
        assertThat(json(Collections.unmodifiableMap(new HashMap<>(Map.of(1, new Link())))))
                .isEqualTo("{'1':{'next':null}}");
    }

    @Test
    void largeValuesAreCutVisibly() {
        assertThat(json(IntStream.range(0, 150).toArray())).endsWith(",99,'… (50 more items)']");
        assertThat(json(Collections.nCopies(100, Collections.nCopies(100, "word ".repeat(10_000)))))
                .hasSizeLessThan(40_000)
                .contains("more characters");
    }

    @Test
    void aCutNeverLeavesHalfOfAToken() {
        assertThat(json("x ".repeat(Text.LIMIT / 2 - 5) + "secret-0123456789"))
                .doesNotContain("secret")
                .endsWith("… (17 more characters)'");
    }

    @Test
    void textWithoutBreaksIsCutAtTheLimitAndNotInsideACharacter() {
        assertThat(Text.cut("漢字。".repeat(3000))).startsWith("漢字。".repeat(2666)).endsWith("… (1000 more characters)");
        assertThat(Text.cut("a" + "😀".repeat(5000))).endsWith("😀… (2002 more characters)");
    }

    @Test
    void infrastructureAndTheEnvironmentAreOnlyNamed() {
        class Loader extends ClassLoader {
            @SuppressWarnings("unused") // Would be read by the capture.
            final String setting = "private";
        }
        assertThat(Values.capture(List.of(
                        new Loader(), System.getenv(), System.getProperties(), new ProcessBuilder().environment())))
                .hasSize(4)
                .allMatch(node -> node.asText().matches("\\([\\w$]+\\)"));
    }

    @Test
    void anHttpResponseShowsItsStatusAddressAndBody() throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(404, 2);
            exchange.getResponseBody().write(new byte[] {'n', 'o'});
            exchange.close();
        });
        server.start();
        try {
            URI uri = new URI(
                    "http",
                    null,
                    server.getAddress().getAddress().getHostAddress(),
                    server.getAddress().getPort(),
                    "/a",
                    null,
                    null);
            assertThat(json(HttpClient.newHttpClient()
                            .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())))
                    .isEqualTo("{'status':404,'uri':'" + uri + "','body':'no'}");
        } finally {
            server.stop(0);
        }
    }

    @Property(tries = 300, seed = "3")
    void capturedValuesSurviveAJsonRoundTrip(
            @ForAll long whole,
            @ForAll double real,
            @ForAll float small,
            @ForAll BigDecimal decimal,
            @ForAll BigInteger big,
            @ForAll String text)
            throws IOException {
        JsonNode node = Values.capture(Map.of(text, List.of(whole, (short) whole, real, small, decimal, big, text)));
        assertThat(JSON.readTree(JSON.writeValueAsBytes(node))).isEqualTo(node);
    }

    private static String json(Object value) {
        return Values.capture(value).toString().replace('"', '\'');
    }
}
