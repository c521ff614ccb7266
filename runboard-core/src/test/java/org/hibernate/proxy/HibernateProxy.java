package org.hibernate.proxy;

/** The part of Hibernate's interface that Runboard finds by name. */
public interface HibernateProxy {
    LazyInitializer getHibernateLazyInitializer();

    /** Holds the entity once it is loaded. */
    interface LazyInitializer {
        Object getImplementation();

        default boolean isUninitialized() {
            return getImplementation() == null;
        }
    }
}
