package dev.runboard.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.checkout.Checkouts;
import dev.runboard.checkout.Remotes;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where an application's files can be read on the web.
 *
 * @param address the repository's web address or git remote, or a template with <code>{path}</code> or <code>{file}
 *     </code> in it; absent to ask the checkout that the classes lie in
 * @param module the module's folder in the repository; absent to tell it from the checkout, or else the top
 * @param commit what the application was built from
 */
public record Repository(
        @Nullable String address,
        @Nullable String module,
        @Nullable String commit) {
    public static final Repository UNKNOWN = new Repository(null, null, null);

    private static final Pattern COMMIT = Pattern.compile("[0-9a-fA-F]{7,64}");

    /** An address with <code>{line}</code> in it, or the reason why there is none. */
    record Link(@Nullable String template, @Nullable String whyNone) {}

    /**
     * @param classes the folder or archive that the file's classes come from
     * @param found where the file lies on this machine
     */
    Link linkTo(String file, @Nullable Path classes, @Nullable Path found) {
        String known = address != null || classes == null
                ? address
                : Checkouts.remoteOf(classes).orElse(null);
        String template = known == null ? null : templateOf(known);
        if (template == null) {
            return new Link(null, "Set runboard.repository.url to link its lines to your repository.");
        }
        if (template.contains("{commit}")
                && (commit == null || !COMMIT.matcher(commit).matches())) {
            return new Link(null, "Have the build write git.properties to link its lines to the deployed commit.");
        }
        return new Link(
                template.replace("{commit}", String.valueOf(commit))
                        .replace("{path}", encoded(pathOf(file, found)))
                        .replace("{file}", encoded(file)),
                null);
    }

    private static @Nullable String templateOf(String address) {
        if (address.contains("{")) {
            return address;
        }
        String web = Remotes.webAddressOf(address).orElse(null);
        if (web == null) {
            return null;
        }
        String host = web.split("/", 4)[2];
        if (host.equals("bitbucket.org")) {
            return web + "/src/{commit}/{path}#lines-{line}";
        }
        return web + (host.contains("gitlab") ? "/-" : "") + "/blob/{commit}/{path}#L{line}";
    }

    private String pathOf(String file, @Nullable Path found) {
        Optional<String> inCheckout = module == null && found != null ? Checkouts.pathOf(found) : Optional.empty();
        String root = file.endsWith(".java") ? "java" : file.endsWith(".kt") ? "kotlin" : "resources";
        return inCheckout.orElse((module == null ? "" : module + "/") + "src/main/" + root + "/" + file);
    }

    private static String encoded(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
