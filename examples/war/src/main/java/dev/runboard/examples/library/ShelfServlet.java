package dev.runboard.examples.library;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** The library's one page: its books, each with a button to borrow and one to return. */
@WebServlet("")
public final class ShelfServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Library</title>
            <link rel="stylesheet" href="library.css">
            <header><h1>Library</h1><a href="test-runs/scenarios">Test runs</a></header>
            <form method="post"><table><tr><th>Book<th>Copies in<td>%s</table></form>
            """;
    private static final String ROW = """
            <tr><td>%1$s<td>%2$d<td>
            <button name="borrow" value="%1$s">Borrow</button> <button name="return" value="%1$s">Return</button>
            """;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        StringBuilder rows = new StringBuilder();
        Shelf.LIBRARY.books().forEach((title, copies) -> rows.append(ROW.formatted(escape(title), copies)));
        response.setContentType("text/html;charset=UTF-8");
        response.getWriter().write(PAGE.formatted(rows));
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String borrowed = request.getParameter("borrow");
        boolean done = borrowed != null
                ? Shelf.LIBRARY.lend(borrowed)
                : Shelf.LIBRARY.takeBack(requireNonNullElse(request.getParameter("return"), ""));
        if (done) {
            response.sendRedirect(request.getContextPath() + "/");
        } else {
            response.sendError(
                    HttpServletResponse.SC_CONFLICT, "No copy of that book is " + (borrowed != null ? "in." : "out."));
        }
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
