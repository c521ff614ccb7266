package dev.runboard.system.shop;

import dev.runboard.scenario.Scenario;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.web.servlet.support.SpringBootServletInitializer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;

/** Starts from {@code java -jar}, or in a container. */
@SpringBootApplication
public class Shop extends SpringBootServletInitializer {
    record Opened() {}

    record Lit() {}

    public static void main(String[] arguments) {
        SpringApplication.run(Shop.class, arguments);
    }

    @EventListener
    Lit switchOnTheLights(Opened opened) {
        return new Lit();
    }

    @Bean
    Scenario knowsItsName(Environment environment, ApplicationEventPublisher events) {
        return Scenario.of("Shop", "Knows its name", s -> {
                    var name = s.given("the name", t -> environment.getRequiredProperty("spring.application.name"));
                    s.act("it opens", t -> events.publishEvent(new Opened()));
                    s.then("it is shop", t -> t.eventually("name", "shop", name::get));
                })
                .withSlice("Open the shop");
    }
}
