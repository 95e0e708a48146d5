//! The Info dictionary, the XMP packet that must agree with it, and the file's ID.

use jiff::tz::Offset;
use pdf_writer::types::TrappingStatus;
use pdf_writer::{Date, Finish, Name, Ref, TextStr};
use xmp_writer::{DateTime, RenditionClass, Timezone, XmpWriter};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::writer::PdfWriter;

const PRODUCER: &str = "Roundel";
pub const STANDARD: &str = "PDF/X-4";

impl PdfWriter<'_> {
    /// Call it once the pages are written: the IDs are hashes of them. Only a press file has dates.
    pub(super) fn write_metadata(&mut self) -> Ref {
        let title: String = self
            .options
            .title
            .chars()
            .filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'))
            .collect();
        // PDF/X asks for a title.
        let title = if title.trim().is_empty() { PRODUCER } else { &title };
        let hash = xxh3_128_with_seed(self.pdf.as_bytes(), xxh3_64(title.as_bytes()));
        self.pdf.set_file_id((hash.to_be_bytes().to_vec(), hash.to_be_bytes().to_vec()));
        let info_id = self.next.bump();
        let xmp_id = self.next.bump();
        let mut info = self.pdf.document_info(info_id);
        let mut xmp = XmpWriter::new();
        info.title(TextStr(title)).producer(TextStr(PRODUCER)).creator(TextStr(PRODUCER));
        xmp.title([(None, title)]).producer(PRODUCER).creator_tool(PRODUCER);
        if let Some(credit) = self.options.credit {
            info.subject(TextStr(credit));
            xmp.description([(None, credit)]);
        }
        if let Some(press) = self.options.press {
            let time = Offset::UTC.to_datetime(press.time);
            let year = time.year() as u16;
            let parts = [time.month(), time.day(), time.hour(), time.minute(), time.second()];
            let [month, day, hour, minute, second] = parts.map(|part| part as u8);
            let date = Date::new(year)
                .month(month)
                .day(day)
                .hour(hour)
                .minute(minute)
                .second(second)
                .utc_offset_hour(0);
            info.creation_date(date).modified_date(date).trapped(TrappingStatus::NotTrapped);
            info.pair(Name(b"GTS_PDFXVersion"), TextStr(STANDARD));
            let date = DateTime::new(year, month, day, hour, minute, second, Timezone::Utc);
            xmp.create_date(date)
                .modify_date(date)
                .metadata_date(date)
                .trapped(false)
                .pdfx_version(STANDARD);
            xmp.document_id(&format!("xmp.did:{hash:032x}"))
                .instance_id(&format!("xmp.iid:{hash:032x}"));
            xmp.version_id("1").rendition_class(RenditionClass::Default);
        }
        info.finish();
        self.pdf.metadata(xmp_id, xmp.finish(None).as_bytes());
        xmp_id
    }
}
