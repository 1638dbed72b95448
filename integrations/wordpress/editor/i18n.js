// WordPress finds the text to translate by this name. A second binding of it would be renamed in the bundle.
export const { __ } = window.wp.i18n;
