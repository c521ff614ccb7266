package dev.runboard.examples.bank.web;

import dev.runboard.examples.bank.events.Actor;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** The example has no customers' logins: every request acts as "portal". */
@Component
class PortalSignIn implements Filter {
    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try (Actor ignored = Actor.signIn("portal")) {
            chain.doFilter(request, response);
        }
    }
}
