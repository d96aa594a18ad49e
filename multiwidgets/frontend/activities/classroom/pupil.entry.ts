import { PupilScreen } from "./PupilScreen";
import { openPage } from "../../hosts/live/page";
import { pupil } from "../../hosts/live/pupil";
import { widget } from "../../screens/mount";

openPage(widget(PupilScreen), pupil);
