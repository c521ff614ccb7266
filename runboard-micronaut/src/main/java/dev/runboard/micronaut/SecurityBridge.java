package dev.runboard.micronaut;

import io.micronaut.context.annotation.Requires;
import io.micronaut.core.async.publisher.Publishers;
import io.micronaut.http.HttpRequest;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import jakarta.inject.Singleton;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;

/**
 * Micronaut Security refuses whatever no rule allows. This rule comes after all of the host's, and hands a signed-in
 * user on to Runboard's gate. Anybody else meets the host's own sign-in.
 */
@Singleton
@Requires(classes = SecurityRule.class)
final class SecurityBridge implements SecurityRule<HttpRequest<?>>, HostRoles {
    @Override
    public Publisher<SecurityRuleResult> check(@Nullable HttpRequest<?> request, @Nullable Authentication user) {
        boolean forTheGate =
                request != null && user != null && Arrival.of(request).isPresent();
        return Publishers.just(forTheGate ? SecurityRuleResult.ALLOWED : SecurityRuleResult.UNKNOWN);
    }

    @Override
    public int getOrder() {
        return LOWEST_PRECEDENCE;
    }

    @Override
    public boolean has(Principal user, String role) {
        return user instanceof Authentication authentication
                && authentication.getRoles().contains(role);
    }
}
