package dev.runboard.servlet.bridge;

import dev.runboard.http.Request;
import dev.runboard.mount.Console;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * Answers the requests below the console's mount and passes on all others. Under Spring Boot it stands in for a
 * servlet too, because a second servlet changes how Spring Security reads a host's own rules.
 */
public final class RunboardFilter implements Filter {
    private final Console runboard;
    private final String mount;
    private final boolean aheadOfHostSignIn;

    private RunboardFilter(Console runboard, String mount, boolean aheadOfHostSignIn) {
        this.runboard = runboard;
        this.mount = mount;
        this.aheadOfHostSignIn = aheadOfHostSignIn;
    }

    /**
     * Answers every request of the console. Put it after the host's security filters.
     *
     * @param mount the console's path below the context path
     */
    public static RunboardFilter afterHostSignIn(Console runboard, String mount) {
        return new RunboardFilter(runboard, mount, false);
    }

    /**
     * Answers the requests that Runboard's own gate decides alone, so that the host's login page and CSRF filter do
     * not turn them away. It passes on those that need the host's user.
     */
    public static RunboardFilter aheadOfHostSignIn(Console runboard, String mount) {
        return new RunboardFilter(runboard, mount, true);
    }

    @Override
    public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain)
            throws IOException, ServletException {
        if (in instanceof HttpServletRequest servletRequest && out instanceof HttpServletResponse servletResponse) {
            Request request = ServletView.below(mount, servletRequest);
            if (request != null && aheadOfHostSignIn && runboard.site().asksHost(request)) {
                chain.doFilter(SpringCsrf.asFormField(servletRequest), out);
                return;
            }
            if (request != null) {
                Responses.send(runboard.site().answer(request), servletRequest, servletResponse);
                return;
            }
        }
        chain.doFilter(in, out);
    }
}
