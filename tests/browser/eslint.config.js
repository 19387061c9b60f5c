// ESLint's own recommendations. Unknown names are left to the type checker, which knows the browser's.
import js from "@eslint/js";

export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
