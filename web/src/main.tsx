import "@fontsource-variable/fredoka/index.css";
import { render } from "preact";

render(<h1>Tornade</h1>, document.body);
