package dev.runboard.settings;

import static java.util.Objects.requireNonNull;

import dev.runboard.host.Configuration;
import dev.runboard.host.Right;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a board.
 *
 * @param path the mount, with a leading slash and no trailing one; empty at the root
 * @param folder this application's folder under {@code runboard.home}
 * @param tokens the configured tokens with their rights; {@code runboard.token} is among them
 * @param orphanAfter zero for never
 * @param logback whether to show what the application logs under the step that caused it
 * @param eventModelFile where to write the application's Event Models once it is up; absent for nowhere
 * @param boards the addresses of the team's other boards, by name
 * @param jdbc absent where the store is files
 * @param replica absent for the host's name
 * @param faults while there are any, the console stays closed
 */
public record Settings(
        boolean enabled,
        String path,
        String name,
        String environment,
        Path folder,
        AccessMode access,
        @Nullable String token,
        Map<String, Set<Right>> tokens,
        Map<Right, List<String>> roles,
        List<String> allow,
        QueueSettings queue,
        CollectionSettings collections,
        Duration orphanAfter,
        Duration longestPause,
        int retainedRuns,
        int retainedDays,
        List<String> maskedKeys,
        List<String> maskedValues,
        boolean logback,
        @Nullable String eventModelFile,
        ScheduleSettings schedules,
        RepositorySettings repository,
        PublishSettings publish,
        Map<String, String> boards,
        @Nullable JdbcSettings jdbc,
        @Nullable String replica,
        List<InvalidSetting> faults) {

    private static final String DEFAULT_PATH = "/test-runs";
    private static final Pattern PATH = Pattern.compile("(/(?!\\.+(/|$))[\\w.~-]++)++");

    /** Whether the console is switched on, and no fault keeps it closed. */
    public boolean mayOpen() {
        return enabled && faults.isEmpty();
    }

    /**
     * Reads the settings, and never throws.
     *
     * @param host the host's own configuration
     * @param hostName what the host calls itself, if anything
     * @param hasAuthorizer whether the host supplies an authorizer, which selects {@code host} access
     */
    public static Settings read(Configuration host, @Nullable String hostName, boolean hasAuthorizer) {
        SettingReader in = new SettingReader(host);
        boolean enabled = in.flag("enabled", true);
        String name = in.text("name", hostName == null || hostName.isBlank() ? workingFolderName() : hostName);
        return read(in, enabled, path(in), name, folderName(name), hasAuthorizer);
    }

    /** The settings of a board that has a server to itself. It heeds neither enabled, path nor name, which are a host's. */
    public static Settings readStandalone(Configuration own) {
        // No application's folder has a dot in its name.
        return read(new SettingReader(own), true, "", "Runboard", "runboard.ui", false);
    }

    private static Settings read(
            SettingReader in, boolean enabled, String path, String name, String folder, boolean hasAuthorizer) {
        String token = in.token();
        Map<String, Set<Right>> tokens = tokens(in, token);
        Map<Right, List<String>> roles = roles(in);
        boolean hostDecides = hasAuthorizer || !roles.isEmpty();
        AccessMode access =
                AccessMode.valueOf(in.choice("access", hostDecides ? "host" : "token", "token", "host", "local")
                        .toUpperCase(Locale.ROOT));
        if (access == AccessMode.HOST && !hostDecides && tokens.isEmpty()) {
            in.reject("access", "host", "Nobody could get in: set runboard.roles, or supply an Authorizer.");
        }
        return new Settings(
                enabled,
                path,
                name,
                in.text("environment", "default"),
                in.home().resolve(folder),
                access,
                token,
                tokens,
                roles,
                in.list("allow"),
                QueueSettings.read(in),
                new CollectionSettings(in.host()),
                Duration.ofSeconds(in.number("orphan-seconds", 30, 0, 86_400)),
                Duration.ofSeconds(in.number("debug.pause-seconds", 300, 1, 86_400)),
                in.number("retention.runs", 5, 0, 100_000),
                in.number("retention.days", 14, 0, 100_000),
                in.list("mask.keys"),
                in.maskedValues(),
                in.flag("logback", false),
                in.text("event-model-file"),
                ScheduleSettings.read(in),
                RepositorySettings.read(in),
                PublishSettings.read(in, in.home().resolve(folder)),
                OtherBoards.read(in),
                JdbcSettings.read(in),
                replica(in),
                in.faults());
    }

    /** Whether the board is no application's guest, and so has no scenarios of its own. */
    public boolean standalone() {
        return path.isEmpty();
    }

    public Path home() {
        return requireNonNull(folder.getParent());
    }

    private static String workingFolderName() {
        Path name = Path.of("").toAbsolutePath().getFileName();
        return name == null ? "application" : name.toString();
    }

    private static String path(SettingReader in) {
        String value = in.text("path", DEFAULT_PATH);
        String path = (value.startsWith("/") ? value : "/" + value).replaceFirst("/$", "");
        if (PATH.matcher(path).matches()) {
            return path;
        }
        in.reject(
                "path",
                value,
                "Use a path below the root made of letters, digits and \"-_.~\", such as " + DEFAULT_PATH + ".");
        return DEFAULT_PATH;
    }

    private static @Nullable String replica(SettingReader in) {
        String name = in.text("replica");
        if (name != null && !name.matches("\\P{Cc}{1,100}")) {
            in.reject("replica", name, "Use one line of up to 100 characters.");
        }
        return name;
    }

    private static String folderName(String name) {
        String safeName = name.replaceAll("[^A-Za-z0-9_-]", "_");
        // Names that differ only in what was replaced must not share a token.
        return safeName.equals(name) ? name : safeName + "-" + Integer.toHexString(name.hashCode());
    }

    private static Map<Right, List<String>> roles(SettingReader in) {
        List<String> forAll = in.list("roles");
        Map<Right, List<String>> roles = new EnumMap<>(Right.class);
        for (Right right : Right.values()) {
            List<String> names = new ArrayList<>(forAll);
            names.addAll(in.list("roles." + right));
            if (!names.isEmpty()) {
                roles.put(right, List.copyOf(names));
            }
        }
        return roles;
    }

    private static Map<String, Set<Right>> tokens(SettingReader in, @Nullable String token) {
        Map<String, Set<Right>> tokens = new LinkedHashMap<>();
        for (String entry : in.list("tokens")) {
            String[] parts = entry.split(":", 2);
            List<String> labels = List.of(parts[0].toLowerCase(Locale.ROOT).split("\\+"));
            Set<Right> rights = Arrays.stream(Right.values())
                    .filter(right -> labels.contains(right.toString()))
                    .collect(Collectors.toSet());
            if (parts.length == 2
                    && !rights.isEmpty()
                    && rights.size() == labels.size()
                    && SettingReader.TOKEN.matcher(parts[1]).matches()) {
                tokens.put(parts[1], rights);
            } else {
                in.reject(
                        "tokens",
                        null,
                        "Write each as rights, a colon and the token, such as view+run:TOKEN. The rights are view, run, publish and manage.");
            }
        }
        if (token != null) {
            tokens.put(token, EnumSet.allOf(Right.class));
        }
        return tokens;
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return "Settings[name=" + name + ", path=" + path + ", access=" + access + "]";
    }
}
