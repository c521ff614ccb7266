package dev.runboard.system.war;

import jakarta.servlet.FilterChain;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.ServletContainerInitializer;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A host's own security filter, which believes a header. It registers itself at both ends of the chain. */
public final class Doorman extends HttpFilter implements ServletContainerInitializer {
    private static final long serialVersionUID = 1;

    @Override
    public void onStartup(Set<Class<?>> classes, ServletContext context) {
        for (boolean last : List.of(false, true)) {
            FilterRegistration.Dynamic filter = context.addFilter(last ? "last" : "first", Doorman.class);
            filter.setAsyncSupported(true);
            filter.addMappingForUrlPatterns(null, last, "/*");
        }
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        response.addHeader("Passed", getFilterName());
        if (request.getHeader("Visitor") == null) {
            response.sendRedirect("/login");
        } else {
            chain.doFilter(request, response);
        }
    }
}
