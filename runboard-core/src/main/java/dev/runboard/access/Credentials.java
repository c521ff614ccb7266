package dev.runboard.access;

import java.nio.file.Path;
import java.time.Clock;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the ways in that an application's settings give. */
public final class Credentials {
    private final Map<String, Set<Right>> known;
    private final @Nullable String ownToken;
    private final Tokens tokens;
    private final SignInLink link;
    private final HostRights hostRights;

    /**
     * Gathers them.
     *
     * @param ownToken the token with every right, which the sign-in link stands for; absent unless access is by token
     * @param folder where a board with no such token keeps the one that it announces
     */
    public Credentials(
            Map<String, Set<Right>> configured,
            @Nullable String ownToken,
            Path folder,
            HostRights hostRights,
            SignInLink link,
            Clock clock) {
        known = new LinkedHashMap<>(configured);
        if (ownToken != null) {
            known.put(ownToken, EnumSet.allOf(Right.class));
        }
        this.ownToken = ownToken;
        this.tokens = new Tokens(known, ownToken, () -> TokenFile.readPublishOnly(folder), clock);
        this.link = link;
        this.hostRights = hostRights;
    }

    /** The tokens themselves, so that they can be masked. */
    public Set<String> secrets() {
        Set<String> secrets = new LinkedHashSet<>(known.keySet());
        secrets.add(tokens.publishOnly());
        return secrets;
    }

    public @Nullable String ownToken() {
        return ownToken;
    }

    public Tokens tokens() {
        return tokens;
    }

    public SignInLink link() {
        return link;
    }

    public HostRights hostRights() {
        return hostRights;
    }
}
