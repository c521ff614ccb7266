package dev.runboard.servlet.bridge;

import dev.runboard.http.Request;
import dev.runboard.mount.Console;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * The console of a host without Spring Boot. Only a servlet is sure to run after all of the host's filters, however
 * they were registered. It is also destroyed before the host's listeners, so cleanups still find the host's services.
 */
@SuppressWarnings("serial") // A container never serialises a servlet.
public final class ConsoleServlet extends HttpServlet {
    private final Console runboard;

    public ConsoleServlet(Console runboard) {
        this.runboard = runboard;
    }

    @Override
    public void init() {
        runboard.announce(getServletContext().getContextPath());
        // It loads last of all servlets, which is the nearest that a container comes to saying so.
        runboard.hostReady();
    }

    @Override
    protected void service(HttpServletRequest in, HttpServletResponse out) throws IOException {
        // The container checks its constraints on a request's own path only, so a forward must not get in.
        Request request =
                in.getDispatcherType() == DispatcherType.REQUEST ? ServletView.below(runboard.path(), in) : null;
        if (request == null) {
            out.sendError(HttpServletResponse.SC_NOT_FOUND);
        } else {
            Responses.send(runboard.site().answer(request), in, out);
        }
    }

    @Override
    public void destroy() {
        runboard.close();
    }
}
