package dev.runboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.host.Right;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that let a caller in, and the passes that browsers hold instead of them. A pass is an expiry time signed
 * with a token: it has that token's rights, cannot be turned back into it, and dies when the token is changed. The name
 * that was given at sign-in is signed with it.
 */
public final class Tokens {
    /** Where a tool sends its token. */
    public static final String HEADER = "Runboard-Token";

    public static final Duration PASS_LIFETIME = Duration.ofDays(7);

    private static final String PASS_FOR = "runboard pass ";
    private static final Pattern PASS =
            Pattern.compile("(([0-9]{1,15})(?:\\.((?:[0-9a-f]{2}){1,240}))?)\\.([0-9a-f]{64})");

    private final Map<String, Set<Right>> configured;
    private final @Nullable Supplier<String> ownToken;
    private final Supplier<String> kept;
    private final Clock clock;
    private @Nullable String publishOnly;

    Tokens(
            Map<String, Set<Right>> configured,
            @Nullable Supplier<String> ownToken,
            Supplier<String> kept,
            Clock clock) {
        this.kept = kept;
        this.ownToken = ownToken;
        this.configured = Map.copyOf(configured);
        this.clock = clock;
    }

    /**
     * The token that the board announces to test runs. It is derived from the board's own token, or else kept in a file,
     * so that a test run can go on publishing after a restart.
     */
    public String publishOnly() {
        // Outside the lock, as it may wait for the database.
        return publishOnlyFrom(ownToken == null ? null : ownToken.get());
    }

    private synchronized String publishOnlyFrom(@Nullable String own) {
        if (publishOnly == null) {
            publishOnly = own == null ? kept.get() : sign(own, "runboard publish");
        }
        return publishOnly;
    }

    Map<String, Set<Right>> rights() {
        Map<String, Set<Right>> all = new HashMap<>(configured);
        if (ownToken != null) {
            all.put(ownToken.get(), EnumSet.allOf(Right.class));
        }
        return all;
    }

    /** None for an unknown token. */
    public Set<Right> rightsOfToken(String offered) {
        return RandomText.matches(offered, publishOnly())
                ? Set.of(Right.PUBLISH)
                : rightsWhere(token -> RandomText.matches(offered, token));
    }

    /** None for a forged or expired pass. */
    public Set<Right> rightsOfPass(String offered) {
        Matcher pass = PASS.matcher(offered);
        if (!pass.matches() || Long.parseLong(pass.group(2)) < clock.millis()) {
            return Set.of();
        }
        return rightsWhere(token -> RandomText.matches(pass.group(4), sign(token, PASS_FOR + pass.group(1))));
    }

    /** Null unless the pass is good and has a name. */
    public @Nullable Person holderOf(String offered) {
        Matcher pass = PASS.matcher(offered);
        return pass.matches() && pass.group(3) != null && !rightsOfPass(offered).isEmpty()
                ? new Person(new String(HexFormat.of().parseHex(pass.group(3)), UTF_8), true)
                : null;
    }

    public String passFor(String token, @Nullable Person holder) {
        String expiry = Long.toString(clock.millis() + PASS_LIFETIME.toMillis());
        String claims = holder == null
                ? expiry
                : expiry + "." + HexFormat.of().formatHex(holder.name().getBytes(UTF_8));
        return claims + "." + sign(token, PASS_FOR + claims);
    }

    private Set<Right> rightsWhere(Predicate<String> matches) {
        return rights().entrySet().stream()
                .filter(entry -> matches.test(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Set.of());
    }

    private static String sign(String token, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(token.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has HmacSHA256", e);
        }
    }
}
