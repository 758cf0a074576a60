// The shared modules must be registered before anything imports them, so the app starts behind a dynamic import.
void import('./bootstrap');
