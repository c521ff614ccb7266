package dev.runboard.checkout;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names a repository after its remote. Only the host and the path are kept, so never a user or a password. */
public final class Remotes {
    private static final Pattern SECTION = Pattern.compile("(?i)\\[\\s*remote\\s+\"(.*)\"\\s*].*");
    private static final Pattern URL_ENTRY = Pattern.compile("(?i)url\\s*=\\s*(?:\"([^\"]*)\"|([^#;]*)).*");

    /** {@code scheme://host/path} or {@code host:path}, after all up to the last @. A single letter is a drive. */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:(?!file:)[\\w+.-]+://(?:.*@)?(?<host>[^/@]+)/|(?:[^/]*@)?(?<ssh>[^/:@]{2,}):(?!//))(?<path>[^?#@]+)(?:[?#].*)?");

    /** The patterns backtrack. */
    private static final int LONGEST = 2_000;

    private Remotes() {}

    /** {@code owner/name} of the remote "origin", or else of the first. A remote that is a folder names none. */
    static Optional<String> repositoryIn(List<String> config) {
        return urlsIn(config).flatMap(url -> repositoryAt(url).stream()).findFirst();
    }

    /** The web address of the same remote. */
    static Optional<String> webAddressIn(List<String> config) {
        return urlsIn(config).flatMap(url -> webAddressOf(url).stream()).findFirst();
    }

    /** Where a browser finds the repository that git finds at this address. */
    public static Optional<String> webAddressOf(String url) {
        Matcher address = ADDRESS.matcher(url);
        if (url.length() > LONGEST || !address.matches()) {
            return Optional.empty();
        }
        String host = requireNonNullElse(address.group("host"), address.group("ssh"));
        // The port of ssh is not that of the web.
        String site =
                url.matches("https?://.*") ? url.split(":", 2)[0] + "://" + host : "https://" + host.split(":", 2)[0];
        return host.matches("[\\w.-]+(:\\d+)?")
                ? Optional.of(site + "/" + address.group("path").replaceAll("^/+|(\\.git)?/*$", ""))
                : Optional.empty();
    }

    private static Stream<String> urlsIn(List<String> config) {
        Map<String, String> urls = new LinkedHashMap<>();
        String remote = null;
        for (String line :
                config.stream().filter(each -> each.length() <= LONGEST).toList()) {
            Matcher section = SECTION.matcher(line.strip());
            Matcher url = URL_ENTRY.matcher(line.strip());
            if (line.strip().startsWith("[")) {
                remote = section.matches() ? section.group(1) : null;
            } else if (remote != null && url.matches()) {
                urls.putIfAbsent(
                        remote, requireNonNullElse(url.group(1), url.group(2)).strip());
            }
        }
        return Stream.concat(Stream.ofNullable(urls.get("origin")), urls.values().stream());
    }

    private static Optional<String> repositoryAt(String url) {
        Matcher address = ADDRESS.matcher(url);
        if (!address.matches()) {
            return Optional.empty();
        }
        // Azure puts _git between the two in its https addresses, and not in its ssh ones.
        List<String> parts = Arrays.stream(
                        address.group("path").replaceFirst("\\.git/*$", "").split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("_git"))
                .toList();
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join("/", parts.subList(Math.max(0, parts.size() - 2), parts.size())));
    }
}
