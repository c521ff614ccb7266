package dev.runboard.examples.tools.web;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.examples.tools.lending.LendingRefused;
import dev.runboard.examples.tools.lending.Shelf;
import dev.runboard.examples.tools.lending.Tool;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.serde.annotation.Serdeable;
import java.util.List;
import java.util.Map;

@Controller("/api/tools")
final class ToolController {
    @Serdeable
    record Loan(String member) {}

    private final Shelf shelf;

    ToolController(Shelf shelf) {
        this.shelf = shelf;
    }

    @Get
    List<Tool> all() {
        return shelf.all();
    }

    @Post("/{id}/loan")
    Tool lend(long id, @Body Loan loan) {
        return shelf.lend(id, requireNonNullElse(loan.member(), ""));
    }

    @Delete("/{id}/loan")
    Tool takeBack(long id) {
        return shelf.takeBack(id);
    }

    @Error
    HttpResponse<Map<String, String>> refused(LendingRefused refusal) {
        return HttpResponse.status(HttpStatus.CONFLICT).body(Map.of("reason", String.valueOf(refusal.getMessage())));
    }
}
