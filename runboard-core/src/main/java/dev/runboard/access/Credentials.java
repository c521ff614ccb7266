package dev.runboard.access;

import dev.runboard.host.Right;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All the ways in that an application's settings give. */
public final class Credentials {
    private final @Nullable Supplier<String> ownToken;
    private final Tokens tokens;
    private final SignInLink link;
    private final HostRights hostRights;

    /**
     * Gathers them.
     *
     * @param ownToken the token with every right, which the sign-in link stands for; absent unless access is by token. It
     *     throws a refusal while the token is in a database that has not been reached
     * @param folder where a board with no such token keeps the one that it announces
     */
    public Credentials(
            Map<String, Set<Right>> configured,
            @Nullable Supplier<String> ownToken,
            Path folder,
            HostRights hostRights,
            SignInLink link,
            Clock clock) {
        this.ownToken = ownToken;
        this.tokens = new Tokens(configured, ownToken, () -> TokenFile.readPublishOnly(folder), clock);
        this.link = link;
        this.hostRights = hostRights;
    }

    /** The tokens themselves, so that they can be masked. */
    public Set<String> secrets() {
        Set<String> secrets = new LinkedHashSet<>(tokens.rights().keySet());
        secrets.add(tokens.publishOnly());
        return secrets;
    }

    public @Nullable Supplier<String> ownToken() {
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
