package dev.runboard.settings;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code runboard.repository.*} settings.
 *
 * @param url a web address, or a template for the address of a line
 * @param module the folder that has the application's {@code src}, with no slash at either end
 */
public record RepositorySettings(
        @Nullable String url, @Nullable String module) {
    private static final Pattern URL = Pattern.compile("https?://[^/@\\\\\\s{}]+/\\S+");
    private static final Pattern PLACEHOLDERS = Pattern.compile("[^{}]*+(\\{(commit|path|file|line)}[^{}]*+)*+");

    static RepositorySettings read(SettingReader in) {
        String url = in.text("repository.url");
        if (url != null && !isUsable(url)) {
            // The value is not repeated, as it may hold a password.
            in.reject(
                    "repository.url",
                    null,
                    "Use the repository's http or https address, with no user or password in it, or a template with {path} or {file}, and {commit} and {line}.");
            url = null;
        }
        String module = in.text("repository.module", "").replace('\\', '/').replaceAll("^\\.?/+|^\\.$|(?<!/)/+$", "");
        return new RepositorySettings(url, module.isEmpty() ? null : module);
    }

    private static boolean isUsable(String url) {
        return URL.matcher(url).matches()
                && PLACEHOLDERS.matcher(url).matches()
                && (!url.contains("{") || url.contains("{path}") || url.contains("{file}"));
    }
}
