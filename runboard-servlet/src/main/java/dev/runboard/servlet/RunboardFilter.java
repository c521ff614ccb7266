package dev.runboard.servlet;

import dev.runboard.Runboard;
import dev.runboard.http.EventStream;
import dev.runboard.http.Request;
import dev.runboard.http.Response;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * Answers the requests below the console's mount and passes on all others. It is a filter, not a servlet, because a
 * second servlet changes how Spring Security reads a host's own rules.
 */
public final class RunboardFilter implements Filter {
    private final Runboard runboard;
    private final String mount;
    private final boolean aheadOfHostSignIn;

    private RunboardFilter(Runboard runboard, String mount, boolean aheadOfHostSignIn) {
        this.runboard = runboard;
        this.mount = mount;
        this.aheadOfHostSignIn = aheadOfHostSignIn;
    }

    /**
     * Answers every request of the console. Put it after the host's security filters.
     *
     * @param mount the console's path below the context path
     */
    public static RunboardFilter afterHostSignIn(Runboard runboard, String mount) {
        return new RunboardFilter(runboard, mount, false);
    }

    /**
     * Answers the requests that Runboard's own gate decides alone, so that the host's login page and CSRF filter do
     * not turn them away. It passes on those that need the host's user.
     */
    public static RunboardFilter aheadOfHostSignIn(Runboard runboard, String mount) {
        return new RunboardFilter(runboard, mount, true);
    }

    @Override
    public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain)
            throws IOException, ServletException {
        if (in instanceof HttpServletRequest servletRequest && out instanceof HttpServletResponse servletResponse) {
            Request request = ServletView.below(mount, servletRequest);
            if (request != null && !(aheadOfHostSignIn && runboard.site().asksHost(request))) {
                send(runboard.site().answer(request), servletRequest, servletResponse);
                return;
            }
        }
        chain.doFilter(in, out);
    }

    private static void send(Response response, HttpServletRequest request, HttpServletResponse out)
            throws IOException {
        out.setStatus(response.status());
        // A cookie of the host's, such as its session, must not be replaced.
        response.headers().forEach((name, value) -> {
            if (name.equals("Set-Cookie")) {
                out.addHeader(name, value);
            } else {
                out.setHeader(name, value);
            }
        });
        EventStream stream = response.stream();
        if (stream != null) {
            AsyncSink.open(stream, request);
            return;
        }
        out.setContentLength(response.body().length);
        if (!request.getMethod().equals("HEAD")) {
            out.getOutputStream().write(response.body());
        }
    }
}
