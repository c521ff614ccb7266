import './debug-bar';
import './debug-values';
