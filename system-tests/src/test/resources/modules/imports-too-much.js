import './not-named.js';
