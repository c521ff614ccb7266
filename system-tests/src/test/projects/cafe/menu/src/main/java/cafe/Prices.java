package cafe;

class Prices {
    static final int TEA = 3;
}
