package dev.runboard.http.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.runboard.http.AssetSource;
import dev.runboard.http.HttpProblem;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** The console's one HTML page, and its scripts and styles. They are the same in every application, and hold no data. */
final class Pages {
    private static final Pattern PAGE = Pattern.compile(
            "(runs(/[^/]+(/tests/[^/]+)?)?|runners/[^/]+|scenarios|event-model|compare|(history|plans)(/[^/]+)?)/?");
    private static final Pattern ASSET = Pattern.compile("(?:assets/\\w[\\w.-]*|runboard)\\.(js|css|svg)");
    /** What the host's own pages load to get the elements. Every other name holds a hash of its content. */
    private static final String SCRIPT = "runboard.js";

    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript;charset=UTF-8", "css", "text/css;charset=UTF-8", "svg", "image/svg+xml");

    private final AssetSource source;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Map<String, byte[]> gzipped = new ConcurrentHashMap<>();

    Pages(AssetSource source) {
        this.source = source;
    }

    static boolean isPage(String path) {
        return PAGE.matcher(path).matches();
    }

    static boolean isAsset(String path) {
        return path.startsWith("assets/") || path.equals(SCRIPT);
    }

    /** Links its assets relative to the path, which holds under any context path or proxy prefix. */
    Response page(int status, String path) throws IOException {
        byte[] html = file("index.html");
        if (html == null) {
            throw new HttpProblem(
                    503, "The console's files are missing. Put runboard-webcomponents on the class path.");
        }
        String up = "../".repeat((int) path.chars().filter(c -> c == '/').count());
        String linked = new String(html, UTF_8).replace("\"./assets/", "\"./" + up + "assets/");
        return HttpProblem.challenge(Response.bytes(status, "text/html;charset=UTF-8", linked.getBytes(UTF_8)))
                .with(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'")
                .with("Referrer-Policy", "same-origin");
    }

    Response asset(Request request, String path) throws IOException {
        Matcher name = ASSET.matcher(path);
        byte[] content = name.matches() ? file(path) : null;
        if (content == null) {
            throw new HttpProblem(404, "There is no such file. If the application was just updated, reload the page.");
        }
        boolean gzip = request.takesGzip();
        Response response = Response.bytes(
                        200,
                        requireNonNull(TYPES.get(name.group(1))),
                        gzip ? gzipped.computeIfAbsent(path, key -> gzip(content)) : content)
                .with("Cache-Control", path.equals(SCRIPT) ? "no-cache" : "max-age=31536000, immutable")
                .with("Vary", "Accept-Encoding");
        return gzip ? response.with("Content-Encoding", "gzip") : response;
    }

    private byte @Nullable [] file(String name) throws IOException {
        if (!files.containsKey(name)) {
            try (InputStream in = source.open(name)) {
                if (in != null) {
                    files.put(name, in.readAllBytes());
                }
            }
        }
        return files.get(name);
    }

    private static byte[] gzip(byte[] content) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
